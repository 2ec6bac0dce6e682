import { checkOptions, choice, flatCells, NO_CELLS, putCells, truth } from "./arguments.js";
import { RULES } from "./handle.js";
import { type Address, check, put, result, view, wasm, withRoom } from "./module.js";
import { Index } from "./prepared.js";
import {
  ask,
  collect,
  collectDistances,
  dtypeOf,
  fieldType,
  FLOW,
  PATH,
  type Query,
  TO_SOURCES,
} from "./query.js";
import { type Route, routeOf } from "./route.js";
import { OUTPUT, Routes, SEARCH } from "./routes.js";
import type {
  Cell,
  Cells,
  Distances,
  FieldOptions,
  FieldPathOptions,
  FlowOptions,
  Nearest,
  Rules,
  ToWallsOptions,
} from "./types.js";

const FIELD = [...SEARCH, ...OUTPUT, "to"];

/** @internal The textbook search, laid open. */
export interface Trace {
  /** Every cell that entered the queue, in order, as row, col, row, col and so on. */
  queue: Int32Array;
  /** Layer k is the cells from number layerStarts[k] up to number layerStarts[k + 1]. */
  layerStarts: number[];
  /** How many cells left the queue; the last is the target, if one was found. */
  taken: number;
  route: Route | null;
}

/** Floor, walls and costs, and the searches on them. */
export class Grid extends Routes {
  /** Every cell's distance from the nearest source, or with `to`, to it. */
  field(sources: Cells | null, options: FieldOptions = {}): Distances {
    checkOptions(options, [...FIELD, "values", "initial"]);
    return withRoom(() => this.#field(sources, options, 0));
  }

  /** Which source gives each cell its distance, and the field. Of sources that tie, the first wins. */
  nearest(sources: Cells, options: Omit<FieldOptions, "initial"> = {}): Nearest {
    checkOptions(options, [...FIELD, "values"]);
    return withRoom(() => {
      let distance!: Distances;
      const source = collect(Int32Array, this.cellCount, undefined, (labels) => {
        distance = this.#field(sources, options, labels);
      });
      return { source, distance };
    });
  }

  /** A field for each source. */
  fields(sources: Cells, options: Omit<FieldOptions, "initial" | "values" | "out"> = {}): Distances[] {
    checkOptions(options, FIELD.filter((name) => name !== "out"));
    const cells = flatCells("sources", sources);
    return Array.from(
      { length: cells.length / 2 },
      (_, i) => this.field(cells.subarray(2 * i, 2 * i + 2), options),
    );
  }

  /** Each cell's next step toward the targets: a keypad digit (8 is up, 5 is there), or -1. */
  flow(targets: Cells | null, options: FlowOptions = {}): Int8Array {
    checkOptions(options, [...SEARCH, "values", "initial", "out"]);
    return withRoom(() => {
      this.#askOfSources(targets, true, options);
      const solver = this.handle.solver(options).address;
      return collect(Int8Array, this.cellCount, options.out, (items) => wasm.field(solver, FLOW, items, 0));
    });
  }

  /** The straight distance from each cell's centre to that of the nearest wall that is not soft, or Infinity. */
  field_to_walls(options: ToWallsOptions = {}): Float32Array | Float64Array {
    checkOptions(options, ["dtype", "out"]);
    choice("dtype", options.dtype, ["float64", "float32"]);
    const fill = (type: number, items: Address) => wasm.field_to_walls(this.handle.grid, type, items);
    return withRoom(() =>
      collectDistances(this.cellCount, options, false, fill) as Float32Array | Float64Array
    );
  }

  /** Reads a route off a field or a flow. It copies the whole field, so for one route `path` may be quicker. */
  field_path(field: Distances | Int8Array, options: FieldPathOptions): Route | null {
    checkOptions(options, [
      "start",
      "target",
      "sources",
      "values",
      "initial",
      "unreached",
      "blocked",
      "extra",
      "waypoints",
      ...RULES,
    ]);
    const { start, target, sources = null } = options;
    if (!start === !target) throw new TypeError("give one of start and target: the end that the field lacks");
    const type = field instanceof Int8Array ? FLOW : fieldType(dtypeOf("the field", field));
    if (field.length !== this.cellCount) {
      throw new RangeError(`the field has ${field.length} cells, and the grid ${this.cellCount}`);
    }
    return withRoom(() => {
      this.#askOfSources(sources, !target, options, (start ?? target)!);
      return routeOf(check(wasm.field_route(this.handle.solver(options).address, type, put(field))));
    });
  }

  /** Labels the cells that can reach each other, from 0 in reading order. Walls are -1. */
  regions(rules: Rules = {}): Int32Array {
    checkOptions(rules, RULES);
    const solver = this.handle.solver(rules).address;
    return withRoom(() =>
      collect(Int32Array, this.cellCount, undefined, (labels) => wasm.regions(solver, labels))
    );
  }

  /** Builds an index for 4 or 8 moves, within `budget` bytes; by default 1 GiB. */
  prepare(options: { moves?: 4 | 8; budget?: number } = {}): Index {
    return new Index(this, options);
  }

  /** The cells that the textbook search queues, in order: for each layer, row, col, row, col and so on. */
  explain(start: Cells, target: Cells): Int32Array[] {
    const { queue, layerStarts } = this.trace(start, target);
    return layerStarts.slice(1).map((end, layer) => queue.subarray(2 * layerStarts[layer], 2 * end));
  }

  /** @internal */
  trace(start: Cells, target: Cells): Trace {
    return withRoom(() => {
      ask(this.shape, PATH, putCells("start", start), putCells("target", target), {});
      const route = routeOf(check(wasm.explain(this.handle.solver({ method: "queue" }).address)));
      const layerStarts = Array.from(view(BigUint64Array, result(6), result(7) + 1), Number);
      const queue = view(Int32Array, result(5), 2 * layerStarts[layerStarts.length - 1]).slice();
      return { queue, layerStarts, taken: result(8), route };
    });
  }

  /** `end` is the one that a route is read from. */
  #askOfSources(sources: Cells | null, to: boolean, options: FieldOptions | FlowOptions, end?: Cell): Query {
    const cells = sources === null ? NO_CELLS : putCells("sources", sources);
    if (!cells.count && !end && options.initial === undefined) throw new RangeError("there are no sources");
    const other = end ? putCells(to ? "start" : "target", end) : NO_CELLS;
    const query = { ...options, [to ? "target_values" : "start_values"]: options.values };
    const flags = (to ? TO_SOURCES : 0) | (end ? PATH : 0);
    ask(this.shape, flags, to ? other : cells, to ? cells : other, query);
    return query;
  }

  #field(sources: Cells | null, options: FieldOptions, labels: Address): Distances {
    const query = this.#askOfSources(sources, truth("to", options.to), options),
      solver = this.handle.solver(query);
    return collectDistances(
      this.cellCount,
      options,
      this.countsSteps(solver, query),
      (type, items) => wasm.field(solver.address, type, items, labels),
    );
  }
}
