import { FOUND, result, type Status, view } from "./module.js";
import type { Cell } from "./types.js";

/** A shortest route. */
export class Route {
  #cells?: Cell[];

  /** @internal */
  constructor(
    coordinates: Int32Array,
    cost: number,
    closest: boolean,
  ) {
    this.coordinates = coordinates;
    this.cost = cost;
    this.closest = closest;
  }

  /** From start to target, as row, col, row, col and so on. */
  readonly coordinates: Int32Array;
  /** Its length, with the values of its ends. */
  readonly cost: number;
  /** True where there is no path, and this leads to the closest cell instead. */
  readonly closest: boolean;

  /** From start to target, as a list of [row, col]. */
  get cells(): Cell[] {
    if (this.#cells) return this.#cells;
    const cells = this.#cells = [] as Cell[];
    for (let step = 0; step <= this.steps; step++) cells.push(this.#cell(step));
    return cells;
  }

  /** The number of moves. */
  get steps(): number {
    return this.coordinates.length / 2 - 1;
  }

  get start(): Cell {
    return this.#cell(0);
  }

  get target(): Cell {
    return this.#cell(this.steps);
  }

  toJSON(): { cost: number; steps: number; closest: boolean; cells: Cell[] } {
    return { cost: this.cost, steps: this.steps, closest: this.closest, cells: this.cells };
  }

  #cell(step: number): Cell {
    return [this.coordinates[2 * step], this.coordinates[2 * step + 1]];
  }
}

/** @internal The route that the last search gave, if any. */
export function routeOf(status: Status): Route | null {
  if (!result(2) || result(0) < 0) return null;
  return new Route(view(Int32Array, result(2), 2 * result(1) + 2).slice(), result(0), status !== FOUND);
}
