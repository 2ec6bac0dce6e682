/** Setting the query that the module's next search answers, and taking what it gives. */
import {
  choice,
  doubles,
  flatTable,
  type Listed,
  NO_CELLS,
  numbersFor,
  putCells,
  real,
  truth,
} from "./arguments.js";
import { type Address, type ArrayType, check, put, result, room, type Status, view, wasm } from "./module.js";
import type { Cell, Distances, Obstacles, Output, Shaping, Table } from "./types.js";

/** As in the C headers. */
export const PATH = 1, CLOSEST = 4, FIRST_STEP = 8, NO_STEPS = 16, TO_SOURCES = 64, FLOW = 3;
const WITHIN = 2, UNREACHED_INF = 32, WAYPOINTS = 128, FEWEST_TURNS = 256, TURNING_POINTS = 1024;
const FIELD_TYPES = { int32: 0, int16: 1, float64: 2, float32: 4 };
const ARRAYS = { int32: Int32Array, int16: Int16Array, float64: Float64Array, float32: Float32Array };
type Dtype = keyof typeof ARRAYS;
const DTYPES = Object.keys(ARRAYS) as Dtype[];

export interface Query extends Obstacles, Shaping {
  within?: number;
  unreached?: number;
  start_values?: number | ArrayLike<number>;
  target_values?: number | ArrayLike<number>;
  initial?: Table;
}

function putValues(name: string, values: number | ArrayLike<number> | undefined, cells: Listed): Address {
  if (values === undefined) return 0;
  if (!cells.address) throw new TypeError(`${name} belong to cells that are not given`);
  return put(doubles(numbersFor(name, values, [1, cells.count])));
}

export function ask(
  shape: Cell,
  flags: number,
  starts: Listed,
  targets: Listed,
  query: Query,
  index = 0,
): void {
  const { within, blocked, extra, start_values, target_values, initial, unreached } = query;
  if (within !== undefined) flags |= WITHIN;
  if (unreached !== undefined && choice("unreached", unreached, [-1, Infinity])) flags |= UNREACHED_INF;
  if (truth("waypoints", query.waypoints)) flags |= WAYPOINTS;
  if (truth("fewest_turns", query.fewest_turns)) flags |= FEWEST_TURNS;
  if (truth("turning_points", query.turning_points)) flags |= TURNING_POINTS;
  const limit = within === undefined ? 0 : real("within", within);
  wasm.ask(flags, limit, starts.address, starts.count, targets.address, targets.count, index);
  if (!hasNumbers(query) && blocked === undefined) return;
  if (extra !== undefined && !(Array.isArray(extra) && extra.length === 2)) {
    throw new TypeError("extra must be [cells, costs]");
  }
  const closed = blocked === undefined ? NO_CELLS : putCells("blocked", blocked);
  const dearer = extra ? putCells("the cells of extra", extra[0]) : NO_CELLS;
  wasm.ask_more(
    closed.address,
    closed.count,
    dearer.address,
    dearer.count,
    putValues("the costs of extra", extra?.[1], dearer),
    putValues("the values", start_values, starts),
    putValues("the values", target_values, targets),
    initial === undefined ? 0 : put(doubles(flatTable("initial", initial, shape))),
  );
}

/** Whether the query brings numbers that may not be whole. */
export function hasNumbers(query: Query): boolean {
  return query.extra !== undefined || query.start_values !== undefined || query.target_values !== undefined ||
    query.initial !== undefined;
}

export function dtypeOf(name: string, array: unknown): Dtype {
  const dtype = DTYPES.find((dtype) => array instanceof ARRAYS[dtype]);
  if (!dtype) throw new TypeError(`${name} must be an Int16Array, Int32Array, Float32Array or Float64Array`);
  return dtype;
}

export function fieldType(dtype: Dtype): number {
  return FIELD_TYPES[dtype];
}

interface Copyable<Items> extends ArrayLike<number> {
  slice(): Items;
  set(items: ArrayLike<number>): void;
}

/** Has `fill` write so many items in the module's memory, and copies them to `out` or to a new array. */
export function collect<Items extends Copyable<Items>>(
  type: ArrayType<Items>,
  length: number,
  out: Items | undefined,
  fill: (items: Address) => Status | void,
): Items {
  if (out !== undefined && !(out instanceof type)) {
    throw new TypeError("out is not of the type of the result");
  }
  if (out && out.length !== length) {
    throw new RangeError(`out has ${out.length} items, and the result ${length}`);
  }
  const address = room(length * type.BYTES_PER_ELEMENT);
  check(fill(address) || 0);
  const items = view(type, address, length);
  out?.set(items);
  return out ?? items.slice();
}

/** The same for distances. They are whole by default if they count steps. */
export function collectDistances(
  length: number,
  { dtype, out, unreached }: Output,
  countsSteps: boolean,
  fill: (type: number, items: Address) => Status,
): Distances {
  const usual = countsSteps && unreached !== Infinity ? "int32" : "float64";
  const chosen = dtype === undefined
    ? out === undefined ? usual : dtypeOf("out", out)
    : DTYPES[choice("dtype", dtype, DTYPES)];
  const type: ArrayType<Distances> = ARRAYS[chosen];
  return collect(type, length, out, (items) => fill(FIELD_TYPES[chosen], items));
}

/** The lengths of the pairs that the query has; -1 for no path, and -2 for a bad pair that is skipped. */
export function solveBatch(solver: Address, count: number, prepare: unknown, errors: unknown): Float64Array {
  const way = choice("prepare", prepare, ["auto", "yes", "no"]),
    skips = choice("errors", errors, ["raise", "skip"]);
  return collect(Float64Array, count, undefined, (lengths) => {
    const status = wasm.solve_batch(solver, way, skips, lengths);
    return check(status, result(0) < 0 ? "" : `pair ${result(0)}: `);
  });
}
