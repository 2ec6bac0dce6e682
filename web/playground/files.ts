/** Reading a board from a file, and writing it as text. */
import type { Cell } from "../package/types.js";
import { Board, FLOOR, WALL } from "./board.js";
import { checkEnds, supplyEnds } from "./ends.js";
import { load, type ReadOptions } from "./mazes.js";
import { decodePicture } from "./pictures.js";
import { type Message, Refusal } from "./strings.js";

export interface Reading {
  board: Board;
  notes: Message[];
}

export const MOST_BYTES = 256 << 20;
/** The title of a saved table. The library skips it, so long as it has no commas to make it look like a row. */
const TITLE = /^Costs(?: (?:from|to) row \d+ col \d+)*\r?\n/;

function endsInTitle(title: string, name: string): Cell[] {
  return [...title.matchAll(RegExp(`${name} row (\\d+) col (\\d+)`, "g"))].map((
    [, row, col],
  ) => [+row, +col]);
}

export async function read(file: Blob, options: ReadOptions = {}): Promise<Reading> {
  if (file.size > MOST_BYTES) throw new Refusal((words) => words.fileTooLarge(MOST_BYTES >> 20));
  const content = await decodePicture(file, options) ?? new Uint8Array(await file.arrayBuffer());
  const title = TITLE.exec(
    new TextDecoder().decode(content.subarray(0, Math.max(0, content.indexOf(10) + 1))),
  )?.[0];
  const maze = load(content, title ? { ...options, costs: true } : options), notes: Message[] = [];
  // Marks come first, as the command sees nothing else.
  if (title && !maze.starts.length) maze.starts = endsInTitle(title, "from");
  if (title && !maze.targets.length) maze.targets = endsInTitle(title, "to");
  checkEnds(maze);
  const { starts, targets } = maze, board = new Board(maze);
  if (!supplyEnds(board)) throw new Refusal((words) => `${words.noFloor} ${maze.notes}`);
  if (maze.notes) notes.push(() => maze.notes);
  if (!starts.length || !targets.length) notes.push((words) => words.placedEnds, () => maze.whyNoEnds);
  if (starts.length > 1 || targets.length > 1) {
    notes.push((words) => words.manyEnds(starts.length, targets.length));
  }
  if (maze.hasMore) notes.push((words) => words.moreMazes);
  return { board, notes };
}

/** The classic form where that can hold the board; otherwise a table of costs, whose title names unmarked ends. */
export function textOf(board: Board): string {
  const { rows, cols, costs, ends: { starts, targets } } = board;
  // A mark is read at a cost of 1, and of several starts only the last.
  const canMark = starts.length === 1 && !targets.includes(starts[0]) &&
    [...starts, ...targets].every((place) => costs[place] === FLOOR);
  const isClassic = canMark && !board.hasCosts;
  const marks = new Map(canMark ? [...starts, ...targets].map((place, i) => [place, i ? "T" : "S"]) : []);
  const symbol = (cost: number, place: number): string =>
    cost === WALL ? "#" : marks.get(place) ?? (isClassic ? "." : String(cost));
  const lines = Array.from({ length: rows }, (_, row) => {
    const first = row * cols;
    const cells = Array.from(costs.subarray(first, first + cols), (cost, col) => symbol(cost, first + col));
    // With no comma, each digit would be a cell.
    return isClassic ? cells.join("") : cells.join() + (cols === 1 ? "," : "");
  });
  const namedEnds = canMark ? [] : [
    ...board.cellsOf("starts").map(([row, col]) => `from row ${row} col ${col}`),
    ...board.cellsOf("targets").map(([row, col]) => `to row ${row} col ${col}`),
  ];
  const title = ["Costs", ...namedEnds].join(" ");
  return [...isClassic ? [] : [title], `${rows} ${cols}`, ...lines, ""].join("\n");
}
