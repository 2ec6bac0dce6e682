/** Checks arguments, and puts them in the module's memory. */
import { type Address, put, putPair } from "./module.js";
import type { Cell, Cells, Positions, Table } from "./types.js";

const INT32_MAX = 2 ** 31 - 1;

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "object" && value !== null ? "an object or a list" : String(value);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

export function real(name: string, value: unknown): number {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number, not ${shown(value)}`);
  return value;
}

export function whole(name: string, value: unknown, least = -INT32_MAX, most = INT32_MAX): number {
  if (!Number.isInteger(value)) throw new TypeError(`${name} must be a whole number, not ${shown(value)}`);
  const number = value as number;
  if (number < least || number > most) {
    throw new RangeError(`${name} must be from ${least} to ${most}, not ${number}`);
  }
  return number;
}

export function truth(name: string, value: unknown): boolean {
  if (value === undefined || typeof value === "boolean") return value === true;
  throw new TypeError(`${name} must be true or false, not ${shown(value)}`);
}

/** The place of the value among the choices, of which the first is the default. */
export function choice(name: string, value: unknown, choices: readonly unknown[]): number {
  const place = value === undefined ? 0 : choices.indexOf(value);
  if (place >= 0) return place;
  throw new RangeError(`${name} must be one of ${choices.map(shown).join(", ")}, not ${shown(value)}`);
}

/** A misspelt option would otherwise give the answer to another question. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || isList(options)) {
    throw new TypeError(`the options must be an object, such as { ${known[0]}: ... }`);
  }
  for (const name in options) {
    if (!known.includes(name)) {
      throw new TypeError(`unknown option ${shown(name)}; this takes ${known.join(", ")}`);
    }
  }
}

export function pair(name: string, value: unknown, least?: number): Cell {
  if (!isList(value) || value.length !== 2) {
    throw new TypeError(`${name} must be a list of two whole numbers`);
  }
  return [whole(name, value[0], least), whole(name, value[1], least)];
}

function isOneCell(cells: unknown): cells is Cell {
  return Array.isArray(cells) && cells.length === 2 && typeof cells[0] === "number";
}

/** As row, col, row, col and so on. */
export function flatCells(name: string, cells: Cells): Int32Array {
  if (isOneCell(cells)) return Int32Array.from(pair(name, cells));
  if (!isList(cells) || (ArrayBuffer.isView(cells) && cells.length % 2)) {
    throw new TypeError(`${name} must be [row, col], a list of such cells, or a typed array of pairs`);
  }
  if (cells instanceof Int32Array) return cells;
  if (ArrayBuffer.isView(cells)) {
    return Int32Array.from(cells as ArrayLike<unknown>, (part) => whole(name, part));
  }
  const flat = new Int32Array(2 * cells.length), each = `each cell of ${name}`;
  for (let i = 0; i < cells.length; i++) [flat[2 * i], flat[2 * i + 1]] = pair(each, cells[i]);
  return flat;
}

export interface Listed {
  address: Address;
  count: number;
}

export const NO_CELLS: Listed = { address: 0, count: 0 };

export function putCells(name: string, cells: Cells): Listed {
  if (isOneCell(cells)) return { address: putPair(whole(name, cells[0]), whole(name, cells[1])), count: 1 };
  const flat = flatCells(name, cells);
  return { address: put(flat), count: flat.length / 2 };
}

export function putPositions(name: string, positions: Positions): Listed {
  if (!isList(positions)) {
    throw new TypeError(`${name} must be a list of [row, col], or a typed array of pairs`);
  }
  const count = isList(positions[0]) ? positions.length : Math.ceil(positions.length / 2);
  if (isList(positions[0]) && positions[0].length !== 2) {
    throw new TypeError(`each position of ${name} must be a list of two numbers`);
  }
  return { address: put(doubles(flatTable(name, positions, [count, 2]))), count };
}

/** Lists of starts and targets that are as long as each other. A single cell serves for all. */
export function paired(starts: Cells, targets: Cells): [Int32Array, Int32Array] {
  const repeated = (cell: Int32Array, like: Int32Array) => like.map((_, i) => cell[i % 2]);
  const firsts = flatCells("starts", starts), lasts = flatCells("targets", targets);
  if (isOneCell(starts)) return [repeated(firsts, lasts), lasts];
  if (isOneCell(targets)) return [firsts, repeated(lasts, firsts)];
  if (firsts.length === lasts.length) return [firsts, lasts];
  throw new RangeError(`there are ${firsts.length / 2} starts but ${lasts.length / 2} targets`);
}

type Numbers = Uint8Array | Float32Array | Float64Array;

/** The size of a table, which its rows tell unless it is flat. */
export function shapeOf(name: string, table: Table, given?: Cell): Cell {
  if (!isList(table)) throw new TypeError(`${name} must be a list of rows, or a flat array`);
  const first = table[0], shape: Cell | undefined = isList(first) ? [table.length, first.length] : given;
  if (!shape) throw new TypeError(`${name} must be a list of rows, or a flat array with shape: [rows, cols]`);
  if (given && (given[0] !== shape[0] || given[1] !== shape[1])) {
    throw new RangeError(`${name} has ${shape.join(" x ")} cells, not ${given.join(" x ")}`);
  }
  return shape;
}

function copyRow(name: string, row: unknown, count: number, to: Numbers, first: number): void {
  if (!isList(row)) throw new TypeError(`each row of ${name} must be a list, not ${shown(row)}`);
  if (row.length !== count) {
    throw new RangeError(`${name} has ${row.length} numbers where ${count} are needed`);
  }
  if (ArrayBuffer.isView(row) && typeof row[0] === "number") return to.set(row as ArrayLike<number>, first);
  for (let i = 0; i < count; i++) {
    const item = row[i];
    if (typeof item !== "number" && typeof item !== "boolean") {
      throw new TypeError(`${name} must hold numbers or booleans, not ${shown(item)}`);
    }
    to[first + i] = +item;
  }
}

/** A table, flat, in a type that loses nothing. It may be the caller's own array. */
export function flatTable(name: string, table: Table, shape: Cell): Numbers {
  const [rows, cols] = shapeOf(name, table, shape), hasRows = isList(table[0]);
  const parts: unknown[] = hasRows ? Array.from(table as ArrayLike<unknown>) : [table];
  const type = [Uint8Array, Float32Array].find((type) => parts.every((part) => part instanceof type)) ??
    Float64Array;
  const count = hasRows ? cols : rows * cols;
  if (table instanceof type && table.length === count) return table;
  if (!hasRows && table.length !== count) {
    throw new RangeError(`${name} has ${table.length} numbers, and ${rows} x ${cols} cells need ${count}`);
  }
  const flat = new type(rows * cols);
  parts.forEach((part, row) =>
    copyRow(hasRows ? `row ${row} of ${name}` : name, part, count, flat, row * cols)
  );
  return flat;
}

export function doubles(numbers: Numbers): Float64Array {
  return numbers instanceof Float64Array ? numbers : new Float64Array(numbers);
}

/** Not zero where the numbers are not. NaN is an error unless it is given a value. */
export function flags(name: string, numbers: Numbers, forNaN?: boolean): Uint8Array {
  if (numbers instanceof Uint8Array) return numbers;
  const bytes = new Uint8Array(numbers.length);
  for (let i = 0; i < bytes.length; i++) {
    const isNaN = Number.isNaN(numbers[i]);
    if (isNaN && forNaN === undefined) throw new RangeError(`${name} holds NaN`);
    bytes[i] = +(isNaN ? forNaN! : numbers[i] !== 0);
  }
  return bytes;
}

/** One number may serve for all. */
export function numbersFor(name: string, values: Table | number | boolean, shape: Cell): Numbers {
  if (isList(values)) return flatTable(name, values as Table, shape);
  return new Float64Array(shape[0] * shape[1]).fill(
    typeof values === "boolean" ? +values : real(name, values),
  );
}
