/** Checking the ends that a file gives, and finding places for those that it lacks. */
import type { Cell } from "../package/types.js";
import type { Board } from "./board.js";
import type { Maze } from "./mazes.js";
import { Refusal } from "./strings.js";

/** Each is drawn at every frame. */
const MOST_ENDS = 5000;

export function checkEnds({ starts, targets, walls, shape: [rows, cols] }: Maze): void {
  const count = starts.length + targets.length;
  if (count > MOST_ENDS) throw new Refusal((words) => words.tooManyEnds(count, MOST_ENDS));
  const isFloor = ([row, col]: Cell): boolean => row < rows && col < cols && walls[row * cols + col] === 0;
  const stray = [...starts, ...targets].find((cell) => !isFloor(cell));
  if (stray) throw new Refusal((words) => words.strayEnd(String(stray)));
}

function largestRegion(labels: Int32Array): number {
  const sizes = new Int32Array(labels.reduce((most, label) => Math.max(most, label), 0) + 1);
  for (const label of labels) if (label >= 0) sizes[label]++;
  return sizes.reduce((best, size, label) => size > sizes[best] ? label : best, 0);
}

/**
 * Puts a missing start on the first floor, and a target on the last, of the other end's region or else the
 * largest: the very first floor is often a closed corner. Says whether there was floor enough.
 */
export function supplyEnds(board: Board): boolean {
  const starts = [...board.ends.starts], targets = [...board.ends.targets];
  if (starts.length && targets.length) return true;
  const labels = board.grid.regions(), given = starts[0] ?? targets[0];
  const region = given === undefined ? largestRegion(labels) : labels[given];
  const freeFloor = (first: number, step: number): number => {
    let elsewhere = -1;
    for (let place = first; place >= 0 && place < labels.length; place += step) {
      if (labels[place] < 0 || starts.includes(place) || targets.includes(place)) continue;
      if (labels[place] === region) return place;
      if (elsewhere < 0) elsewhere = place;
    }
    return elsewhere;
  };
  if (!starts.length) starts.push(freeFloor(0, 1));
  if (!targets.length) targets.push(freeFloor(labels.length - 1, -1));
  board.ends = { starts, targets };
  return starts[0] >= 0 && targets[0] >= 0;
}
