import { checkOptions, choice, paired, putCells, putPositions, truth } from "./arguments.js";
import { RULES, type Solver } from "./handle.js";
import { check, FOUND, result, type Status, wasm, withRoom } from "./module.js";
import {
  ask,
  CLOSEST,
  collectDistances,
  hasNumbers,
  NO_STEPS,
  PATH,
  type Query,
  solveBatch,
} from "./query.js";
import { type Route, routeOf } from "./route.js";
import { Terrain } from "./terrain.js";
import type {
  BatchOptions,
  Cell,
  Cells,
  Distances,
  Errors,
  Output,
  PathOptions,
  Positions,
  RouteOptions,
  Rules,
  SearchOptions,
  Shaping,
} from "./types.js";

/** @internal */
export const SEARCH = [...RULES, "blocked", "extra", "within"];
/** @internal */
export const OUTPUT = ["dtype", "unreached", "out"];
const PAIR = [...SEARCH, "waypoints", "fewest_turns"];
const ROUTE = [...PAIR, "start_values", "target_values"];
const ROUTE_WITH_CELLS = [...ROUTE, "closest", "turning_points"];
/** BMZ_ERROR_ARGUMENT and BMZ_ERROR_RANGE. */
const BAD_PAIR = [-1, -2];

/** @internal Calls `solve` on each pair, and names the pair that it throws for; or gives `skipped` for that. */
export function eachPair<Answer>(
  starts: Cells,
  targets: Cells,
  errors: unknown,
  skipped: Answer,
  solve: (start: Cell, target: Cell) => Status,
  answer: (status: Status) => Answer,
): Answer[] {
  const [firsts, lasts] = paired(starts, targets), skips = choice("errors", errors, ["raise", "skip"]);
  return Array.from({ length: firsts.length / 2 }, (_, i) => {
    const status = solve([firsts[2 * i], firsts[2 * i + 1]], [lasts[2 * i], lasts[2 * i + 1]]);
    return skips && BAD_PAIR.includes(status) ? skipped : answer(check(status, `pair ${i}: `));
  });
}

/** A grid's searches between ends: one pair, a batch of pairs, or a matrix. */
export class Routes extends Terrain {
  /** @internal */
  solve(start: Cells, target: Cells, flags: number, query: Query, index = 0): Status {
    return withRoom(() => {
      ask(this.shape, flags, putCells("start", start), putCells("target", target), query, index);
      return wasm.solve(this.handle.solver(query).address);
    });
  }

  /** @internal */
  lengths(starts: Cells, targets: Cells, options: BatchOptions, index = 0): Float64Array {
    const [firsts, lasts] = paired(starts, targets);
    return withRoom(() => {
      ask(this.shape, NO_STEPS, putCells("starts", firsts), putCells("targets", lasts), options, index);
      return solveBatch(
        this.handle.solver(options).address,
        firsts.length / 2,
        options.prepare,
        options.errors,
      );
    });
  }

  /** @internal */
  countsSteps(solver: Solver, query: Query): boolean {
    return solver.hasUnitSteps && !wasm.grid_has_costs(this.handle.grid) && !hasNumbers(query);
  }

  /** The length of a shortest route, or null. With several starts or targets, the nearest pair wins. */
  distance(start: Cells, target: Cells, options: RouteOptions = {}): number | null {
    checkOptions(options, ROUTE);
    return check(this.solve(start, target, 0, options)) === FOUND ? result(0) : null;
  }

  /** A shortest route, or null. */
  path(start: Cells, target: Cells, options: PathOptions = {}): Route | null {
    checkOptions(options, ROUTE_WITH_CELLS);
    return routeOf(
      check(this.solve(start, target, PATH | (truth("closest", options.closest) ? CLOSEST : 0), options)),
    );
  }

  /** The length from each start to its target, or -1; -2 for a bad pair that is skipped. One cell serves for all. */
  distances(starts: Cells, targets: Cells, options: BatchOptions = {}): Float64Array {
    checkOptions(options, [...PAIR, "errors", "prepare"]);
    return this.lengths(starts, targets, options);
  }

  /** The route from each start to its target, or null. One cell serves for all. */
  paths(starts: Cells, targets: Cells, options: SearchOptions & Shaping & Errors = {}): (Route | null)[] {
    checkOptions(options, [...PAIR, "turning_points", "errors"]);
    // What the pairs share must be sound, even where bad ones are skipped.
    this.lengths([], [], options);
    return eachPair(
      starts,
      targets,
      options.errors,
      null,
      (start, target) => this.solve(start, target, PATH, options),
      routeOf,
    );
  }

  /** A row for each start, with its length to each target, or to each start. */
  matrix(starts: Cells, targets?: Cells | null, options: SearchOptions & Output = {}): Distances {
    checkOptions(options, [...SEARCH, ...OUTPUT]);
    return withRoom(() => {
      const firsts = putCells("starts", starts), lasts = putCells("targets", targets ?? starts);
      ask(this.shape, 0, firsts, lasts, options);
      const solver = this.handle.solver(options);
      return collectDistances(
        firsts.count * lasts.count,
        options,
        this.countsSteps(solver, options),
        (type, items) => wasm.matrix(solver.address, type, items),
      );
    });
  }

  /** The length of somebody's route, or at any angle their polyline. Throws, naming the step, if it is not legal. */
  verify(cells: Positions, rules: Rules = {}): number {
    checkOptions(rules, RULES);
    return withRoom(() => {
      const isPolyline = rules.moves === "any";
      const { address, count } = isPolyline
        ? putPositions("the route", cells)
        : putCells("the route", cells as Cells);
      check(
        (isPolyline ? wasm.verify_polyline : wasm.verify)(this.handle.solver(rules).address, address, count),
      );
      return result(0);
    });
  }
}
