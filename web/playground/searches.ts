/** Asking the library about the board, and timing it. */
import type { Route } from "../package/route.js";
import type { PathOptions, Rules } from "../package/types.js";
import type { Board } from "./board.js";
import type { Scene } from "./scene.js";

/** A browser's clock may tick only each millisecond. */
const BATCH_MILLISECONDS = 10, MOST_TIMED_MILLISECONDS = 50;
/** What a frame has left for the heat map, whose painting takes as long again. */
const SPARE_MILLISECONDS = 5;

export function routeOn(board: Board, options: PathOptions): Route | null {
  return board.grid.path(board.cellsOf("starts"), board.cellsOf("targets"), options);
}

/** The distances from the starts, found again only when they can have changed. */
export class HeatMap {
  private latest?: { board: Board; question: string; heat: Scene["heat"]; milliseconds: number };
  /** Whether the last one given was out of date. */
  isBehind = false;

  /** In a hurry, a map that would hold up the route is left as it was. */
  on(board: Board, rules: Rules, isHurried: boolean): Scene["heat"] {
    const question = JSON.stringify([board.revision, board.ends.starts, rules]), latest = this.latest;
    if (latest?.board === board) {
      this.isBehind = question !== latest.question && isHurried && latest.milliseconds > SPARE_MILLISECONDS;
      if (question === latest.question || this.isBehind) return latest.heat;
    }
    const began = performance.now(), distances = board.grid.field(board.cellsOf("starts"), rules);
    let farthest = 0;
    for (let place = 0; place < distances.length; place++) {
      if (distances[place] > farthest) farthest = distances[place];
    }
    this.latest = { board, question, heat: { distances, farthest }, milliseconds: performance.now() - began };
    this.isBehind = false;
    return this.latest.heat;
  }
}

/** The milliseconds of a search with its route: the mean of the quickest batch of runs. */
export function timeSearch(board: Board, options: PathOptions): number {
  const starts = Int32Array.from(board.cellsOf("starts").flat());
  const targets = Int32Array.from(board.cellsOf("targets").flat());
  let least = Infinity;
  for (const deadline = performance.now() + MOST_TIMED_MILLISECONDS; performance.now() < deadline;) {
    let runs = 0, elapsed = 0;
    for (const began = performance.now(); elapsed < BATCH_MILLISECONDS; runs++) {
      board.grid.path(starts, targets, options);
      elapsed = performance.now() - began;
    }
    least = Math.min(least, elapsed / runs);
  }
  return least;
}
