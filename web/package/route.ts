import { FOUND, result, type Status, view } from "./module.js";
import type { Cell } from "./types.js";

function refuseSteps(): never {
  throw new RangeError("a polyline has no steps from cell to cell; path has its ends and bends");
}

/** A shortest route: its steps or, with `moves: "any"`, `waypoints` or `turning_points`, its ends and bends. */
export class Route {
  readonly #numbers: Int32Array | Float64Array;
  #path?: Cell[];

  /** @internal */
  constructor(
    numbers: Int32Array | Float64Array,
    cost: number,
    closest: boolean,
  ) {
    this.#numbers = numbers;
    this.polyline = numbers instanceof Float64Array ? numbers : null;
    if (numbers instanceof Int32Array) this.coordinates = numbers;
    else Object.defineProperty(this, "coordinates", { get: refuseSteps, enumerable: false });
    this.cost = cost;
    this.closest = closest;
  }

  /** The cells of a route of steps, as row, col, row, col and so on. It throws for a polyline. */
  declare readonly coordinates: Int32Array;
  /** The ends and the bends in that form, where a corner's numbers end in .5; null for a route of steps. */
  readonly polyline: Float64Array | null;
  /** Its length, with the values of its ends. */
  readonly cost: number;
  /** True where there is no path, and this leads to the closest cell instead. */
  readonly closest: boolean;

  /** From start to target, as a list of [row, col]: every cell, or a polyline's ends and bends. */
  get path(): Cell[] {
    if (this.#path) return this.#path;
    const path = this.#path = [] as Cell[];
    for (let step = 0; step <= this.steps; step++) path.push(this.#cell(step));
    return path;
  }

  /** The `path` of a route of steps. It throws for a polyline. */
  get cells(): Cell[] {
    return this.polyline ? refuseSteps() : this.path;
  }

  /** The number of moves, or of a polyline's straight lines. */
  get steps(): number {
    return this.#numbers.length / 2 - 1;
  }

  get start(): Cell {
    return this.#cell(0);
  }

  get target(): Cell {
    return this.#cell(this.steps);
  }

  toJSON(): { cost: number; steps: number; closest: boolean; cells?: Cell[]; path?: Cell[] } {
    const places = this.polyline ? { path: this.path } : { cells: this.cells };
    return { cost: this.cost, steps: this.steps, closest: this.closest, ...places };
  }

  #cell(step: number): Cell {
    return [this.#numbers[2 * step], this.#numbers[2 * step + 1]];
  }
}

/** @internal The route that the last search gave, if any. */
export function routeOf(status: Status): Route | null {
  const path = result(2), polyline = result(9), count = 2 * result(1) + 2;
  if (!(path || polyline) || result(0) < 0) return null;
  const numbers = polyline ? view(Float64Array, polyline, count) : view(Int32Array, path, count);
  return new Route(numbers.slice(), result(0), status !== FOUND);
}
