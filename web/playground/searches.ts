/** Asking the library about the board, and timing it. */
import type { Route } from "../package/route.js";
import type { Rules } from "../package/types.js";
import type { Board } from "./board.js";
import type { Scene } from "./scene.js";

/** A browser's clock may tick only each millisecond. */
const BATCH_MILLISECONDS = 10, MOST_TIMED_MILLISECONDS = 50;

export function routeOn(board: Board, rules: Rules): Route | null {
  return board.grid.path(board.cellsOf("starts"), board.cellsOf("targets"), rules);
}

export function heatOn(board: Board, rules: Rules): Scene["heat"] {
  const distances = board.grid.field(board.cellsOf("starts"), rules);
  let farthest = 0;
  for (let place = 0; place < distances.length; place++) {
    if (distances[place] > farthest) farthest = distances[place];
  }
  return { distances, farthest };
}

/** The milliseconds of a search with its route: the mean of the quickest batch of runs. */
export function timeSearch(board: Board, rules: Rules): number {
  const starts = Int32Array.from(board.cellsOf("starts").flat());
  const targets = Int32Array.from(board.cellsOf("targets").flat());
  let least = Infinity;
  for (const deadline = performance.now() + MOST_TIMED_MILLISECONDS; performance.now() < deadline;) {
    let runs = 0, elapsed = 0;
    for (const began = performance.now(); elapsed < BATCH_MILLISECONDS; runs++) {
      board.grid.path(starts, targets, rules);
      elapsed = performance.now() - began;
    }
    least = Math.min(least, elapsed / runs);
  }
  return least;
}
