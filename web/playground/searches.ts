/** Asking the library about the board, and timing it. */
import type { Route } from "../package/route.js";
import type { Rules } from "../package/types.js";
import type { Board } from "./board.js";
import type { Scene } from "./scene.js";

/** A browser's clock may tick only each millisecond. */
const LEAST_TIMED_MILLISECONDS = 20;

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

/** The mean milliseconds of a search with its route, over as many runs as the clock needs. */
export function timeSearch(board: Board, rules: Rules): number {
  const starts = board.cellsOf("starts"), targets = board.cellsOf("targets"), began = performance.now();
  for (let runs = 1;; runs++) {
    board.grid.path(starts, targets, rules);
    const elapsed = performance.now() - began;
    if (elapsed >= LEAST_TIMED_MILLISECONDS) return elapsed / runs;
  }
}
