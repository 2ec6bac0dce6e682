import { FOUND, result, type Status, view } from "./module.js";
import type { Cell } from "./types.js";

function refuseCorners(): never {
  throw new RangeError("a route at any angle bends at corners, which coordinates cannot hold; use polyline");
}

/** A shortest route: its steps or, with `moves: "any"` or `waypoints`, its ends and bends. */
export class Route {
  readonly #numbers: Int32Array | Float64Array;
  #cells?: Cell[];

  /** @internal */
  constructor(
    numbers: Int32Array | Float64Array,
    cost: number,
    closest: boolean,
  ) {
    this.#numbers = numbers;
    this.polyline = numbers instanceof Float64Array ? numbers : null;
    if (numbers instanceof Int32Array) this.coordinates = numbers;
    else if (numbers.every(Number.isInteger)) this.coordinates = Int32Array.from(numbers);
    else Object.defineProperty(this, "coordinates", { get: refuseCorners, enumerable: false });
    this.cost = cost;
    this.closest = closest;
  }

  /** From start to target, as row, col, row, col and so on. It throws for a route that bends at corners. */
  declare readonly coordinates: Int32Array;
  /** The ends and the bends in that form, where a corner's numbers end in .5; null for a route of steps. */
  readonly polyline: Float64Array | null;
  /** Its length, with the values of its ends. */
  readonly cost: number;
  /** True where there is no path, and this leads to the closest cell instead. */
  readonly closest: boolean;

  /** From start to target, as a list of [row, col]. For a polyline, the ends and the bends. */
  get cells(): Cell[] {
    if (this.#cells) return this.#cells;
    const cells = this.#cells = [] as Cell[];
    for (let step = 0; step <= this.steps; step++) cells.push(this.#cell(step));
    return cells;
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

  toJSON(): { cost: number; steps: number; closest: boolean; cells: Cell[] } {
    return { cost: this.cost, steps: this.steps, closest: this.closest, cells: this.cells };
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
