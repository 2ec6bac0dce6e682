import { checkOptions, choice, whole } from "./arguments.js";
import { freeWhenCollected, type Handle } from "./handle.js";
import { type Address, check, FOUND, result, type Status, wasm } from "./module.js";
import { FIRST_STEP, PATH, type Query } from "./query.js";
import { type Route, routeOf } from "./route.js";
import { eachPair, type Routes } from "./routes.js";
import type { Cell, Cells, Errors } from "./types.js";

const LIMIT = ["within"];

function freer(handle: Handle, index: { address: Address }): () => void {
  return () => handle.freeIndex(index);
}

function firstStep(status: Status): Cell | null {
  return status === FOUND ? [result(3), result(4)] : null;
}

/**
 * A grid with no costs, prepared so that a distance takes about a microsecond.
 * It is for four moves, or for eight with the default corners and diagonal.
 * After an edit of the grid it is stale, and its queries throw.
 */
export class Index {
  readonly #grid: Routes;
  readonly #held: { address: Address };

  readonly moves: 4 | 8;

  constructor(grid: Routes, options: { moves?: 4 | 8; budget?: number } = {}) {
    checkOptions(options, ["moves", "budget"]);
    this.moves = choice("moves", options.moves, [4, 8]) ? 8 : 4;
    const budget = options.budget === undefined
      ? 0
      : whole("budget", options.budget, 1, Number.MAX_SAFE_INTEGER);
    check(wasm.index_create(grid.handle.grid, this.moves, budget));
    this.#grid = grid;
    this.#held = { address: result(0) };
    grid.handle.indexes.add(this.#held);
    freeWhenCollected(this, freer(grid.handle, this.#held));
  }

  get #address(): Address {
    if (!this.#held.address) throw new Error("the index has been freed");
    return this.#held.address;
  }

  #solve(start: Cells, target: Cells, flags: number, options: Query = {}): Status {
    return this.#grid.solve(start, target, flags, { ...options, moves: this.moves }, this.#address);
  }

  /** Gives its memory back now. The garbage collector does so only between tasks. */
  free(): void {
    this.#grid.handle.freeIndex(this.#held);
  }

  /** Whether the grid has been edited since. */
  get stale(): boolean {
    return wasm.index_is_stale(this.#address) !== 0;
  }

  /** The memory that it holds. */
  get nbytes(): number {
    return wasm.index_bytes(this.#address);
  }

  distance(start: Cells, target: Cells, options: { within?: number } = {}): number | null {
    checkOptions(options, LIMIT);
    return check(this.#solve(start, target, 0, options)) === FOUND ? result(0) : null;
  }

  /** As Grid.path, though it may be another of the shortest routes. */
  path(
    start: Cells,
    target: Cells,
    options: { within?: number; turning_points?: boolean } = {},
  ): Route | null {
    checkOptions(options, [...LIMIT, "turning_points"]);
    return routeOf(check(this.#solve(start, target, PATH, options)));
  }

  distances(starts: Cells, targets: Cells, options: { within?: number } & Errors = {}): Float64Array {
    checkOptions(options, [...LIMIT, "errors"]);
    return this.#grid.lengths(starts, targets, { ...options, moves: this.moves }, this.#address);
  }

  /** The next cell of a shortest route: the start if it is the target, null if there is no path. */
  first_step(start: Cells, target: Cells): Cell | null {
    return firstStep(check(this.#solve(start, target, FIRST_STEP)));
  }

  /** The next cell from each start toward its target, or null. One cell serves for all. */
  first_steps(starts: Cells, targets: Cells, options: Errors = {}): (Cell | null)[] {
    checkOptions(options, ["errors"]);
    const solve = (start: Cell, target: Cell) => this.#solve(start, target, FIRST_STEP);
    return eachPair(starts, targets, options.errors, null, solve, firstStep);
  }
}
