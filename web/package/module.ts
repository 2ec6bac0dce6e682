/** The WebAssembly module: its calls, its memory and its errors. */
import bytes from "bitmaze.wasm";

/** A place in the module's memory; 0 for none. */
export type Address = number;
export type Status = number;
export const FOUND = 0;
const NO_MEMORY = -7;

type Call<Result = Status> = (...numbers: (number | boolean)[]) => Result;

/** As binding/core.c and binding/package.c have them. */
interface Core {
  memory: WebAssembly.Memory;
  _initialize: Call<void>;
  allocate: Call<Address>;
  release: Call<void>;
  results: Call<Address>;
  error_message: Call<Address>;
  error_line: Call<number>;
  version: Call<Address>;
  grid_create: Call;
  grid_destroy: Call<void>;
  grid_has_costs: Call<number>;
  grid_walls: Call<void>;
  grid_cost: Call<number>;
  grid_costs: Call<void>;
  grid_edit: Call;
  grid_add_clearance: Call;
  grid_in_clearance: Call<number>;
  grid_is_soft: Call<number>;
  grid_in_sight: Call<number>;
  solver_create: Call;
  solver_grid: Call;
  solver_destroy: Call<void>;
  ask: Call<void>;
  ask_more: Call<void>;
  solve: Call;
  solve_batch: Call;
  matrix: Call;
  field: Call;
  field_to_walls: Call;
  field_route: Call;
  regions: Call;
  explain: Call;
  verify: Call;
  verify_polyline: Call;
  index_create: Call;
  index_destroy: Call<void>;
  index_is_stale: Call<number>;
  index_bytes: Call<number>;
}

function fromUtf16(text: Address, count: number, to: Address, room: number): number {
  const encoding = heap.bytes[text] === 0xfe ? "utf-16be" : "utf-16le";
  try {
    const decoded = new TextDecoder(encoding, { fatal: true }).decode(
      heap.bytes.subarray(text, text + count),
    );
    return new TextEncoder().encodeInto(decoded, heap.bytes.subarray(to, to + room)).written ?? 0;
  } catch {
    return -1;
  }
}

export const wasm = new WebAssembly.Instance(new WebAssembly.Module(bytes), {
  host: { milliseconds: () => performance.now(), from_utf16: fromUtf16 },
  env: { emscripten_notify_memory_growth: () => heap = viewsOfMemory() },
}).exports as unknown as Core;

function viewsOfMemory(): { bytes: Uint8Array; ints: Int32Array; doubles: Float64Array } {
  const buffer = wasm.memory.buffer;
  return { bytes: new Uint8Array(buffer), ints: new Int32Array(buffer), doubles: new Float64Array(buffer) };
}

/** Any call may grow the memory, which replaces these. */
let heap = viewsOfMemory();
wasm._initialize();
const RESULTS = wasm.results() / 8;

/** What the last call had to give beside its status. */
export function result(place: number): number {
  return heap.doubles[RESULTS + place];
}

export function textAt(address: Address): string {
  return new TextDecoder().decode(heap.bytes.subarray(address, heap.bytes.indexOf(0, address)));
}

/** Throws if the status is a failure. The library names options as the command line does. */
export function check(status: Status, context = ""): Status {
  if (status >= 0) return status;
  const message = textAt(wasm.error_message()).replace(
    /--([a-z-]+)/g,
    (_, name: string) => name.replaceAll("-", "_"),
  );
  throw status === NO_MEMORY ? new Error(message) : new RangeError(context + message);
}

/** Small arguments are stacked here, since an allocation would take longer than a short search. */
const STACK_BYTES = 1 << 16, STACK = wasm.allocate(STACK_BYTES);
let stacked = 0;
const blocks: Address[] = [];

/** Runs `work`, and then frees all the room that it took. */
export function withRoom<Result>(work: () => Result): Result {
  const wasStacked = stacked, hadBlocks = blocks.length;
  try {
    return work();
  } finally {
    stacked = wasStacked;
    while (blocks.length > hadBlocks) wasm.release(blocks.pop()!);
  }
}

export function room(size: number): Address {
  if (stacked + size < STACK_BYTES) {
    const address = STACK + stacked;
    stacked += (size + 7) & ~7;
    return address;
  }
  const address = size < 2 ** 31 ? wasm.allocate(size) : 0;
  if (!address) throw new Error("out of memory");
  blocks.push(address);
  return address;
}

export function put(array: ArrayBufferView | undefined): Address {
  if (!array) return 0;
  const address = room(array.byteLength);
  heap.bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
  return address;
}

export function putPair(first: number, second: number): Address {
  const address = room(8);
  heap.ints[address / 4] = first;
  heap.ints[address / 4 + 1] = second;
  return address;
}

export interface ArrayType<Items> {
  new (buffer: ArrayBuffer, offset: number, length: number): Items;
  BYTES_PER_ELEMENT: number;
}

/** It lasts only until the next call of the module. */
export function view<Items>(type: ArrayType<Items>, address: Address, length: number): Items {
  return new type(heap.bytes.buffer, address, length);
}
