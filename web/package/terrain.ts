import {
  checkOptions,
  doubles,
  flags,
  flatTable,
  isList,
  NO_CELLS,
  numbersFor,
  pair,
  putCells,
  real,
  shapeOf,
  truth,
} from "./arguments.js";
import { freeWhenCollected, Handle } from "./handle.js";
import { type Address, check, put, result, wasm, withRoom } from "./module.js";
import { collect } from "./query.js";
import type { Area, Cell, Cells, EditOptions, GridOptions, Table } from "./types.js";

const KINDS = ["walls", "floor", "costs"] as const;

function create(options: GridOptions): [Address, Cell] {
  checkOptions(options, [...KINDS, "shape", "nan_is_wall"]);
  const [kind, another] = KINDS.filter((kind) => options[kind] !== undefined);
  const given = options.shape === undefined ? undefined : pair("shape", options.shape, 1);
  if (another || !(kind || given)) throw new TypeError("give one of walls, floor and costs, or only a shape");
  const nanIsWall = truth("nan_is_wall", options.nan_is_wall);
  const shape = kind ? shapeOf(kind, options[kind]!, given) : given!;
  const arrays = { walls: 0, floor: 0, costs: 0, floats: 0 };
  if (kind) {
    const numbers = flatTable(kind, options[kind]!, shape);
    if (kind !== "costs") arrays[kind] = put(flags(kind, numbers, nanIsWall ? kind === "walls" : undefined));
    else if (numbers instanceof Float64Array) arrays.costs = put(numbers);
    else arrays.floats = put(new Float32Array(numbers));
  }
  check(
    wasm.grid_create(shape[0], shape[1], arrays.walls, arrays.floor, arrays.costs, arrays.floats, nanIsWall),
  );
  return [result(0), shape];
}

function freer(handle: Handle): () => void {
  return () => handle.free();
}

/** A grid's cells: making, reading and editing them. */
export class Terrain {
  /** [rows, cols] */
  readonly shape: Cell;
  /** @internal */
  declare readonly handle: Handle;

  constructor(options: GridOptions) {
    const [address, shape] = withRoom(() => create(options));
    this.shape = Object.freeze(shape);
    Object.defineProperty(this, "handle", { value: new Handle(address) });
    freeWhenCollected(this, freer(this.handle));
  }

  /** Gives its memory back now, with that of its indexes. The garbage collector does so only between tasks. */
  free(): void {
    this.handle.free();
  }

  /** @internal */
  get cellCount(): number {
    return this.shape[0] * this.shape[1];
  }

  /** A copy, row by row, with 1 at walls. To edit, use set_wall. */
  get walls(): Uint8Array {
    return withRoom(() =>
      collect(Uint8Array, this.cellCount, undefined, (to) => wasm.grid_walls(this.handle.grid, to))
    );
  }

  /** A copy, row by row, with Infinity at walls. To edit, use set_cost. */
  get costs(): Float64Array {
    return withRoom(() =>
      collect(Float64Array, this.cellCount, undefined, (to) => wasm.grid_costs(this.handle.grid, to))
    );
  }

  /** Of stepping onto one cell; Infinity for a wall. */
  cost(cell: Cell): number {
    return wasm.grid_cost(this.handle.grid, ...this.#onMap(cell));
  }

  is_wall(cell: Cell): boolean {
    return this.cost(cell) === Infinity;
  }

  /** Whether one cell is real floor that add_clearance has closed. */
  in_clearance(cell: Cell): boolean {
    return wasm.grid_in_clearance(this.handle.grid, ...this.#onMap(cell)) !== 0;
  }

  /** Whether one cell is a soft wall: closed, but nothing that `clearance` or `inflate` keeps clear of. */
  is_soft(cell: Cell): boolean {
    return wasm.grid_is_soft(this.handle.grid, ...this.#onMap(cell)) !== 0;
  }

  /** Whether the line between two centres is clear. It may touch a wall, but not pass between two at a corner. */
  in_sight(start: Cell, target: Cell, options: { clearance?: number } = {}): boolean {
    checkOptions(options, ["clearance"]);
    let grid = this.handle.grid;
    if (options.clearance !== undefined) {
      check(wasm.solver_grid(this.handle.solver(options).address));
      grid = result(0);
    }
    return wasm.grid_in_sight(grid, ...this.#onMap(start), ...this.#onMap(target)) !== 0;
  }

  /** Closes or opens cells or a rectangle, in time for those alone. `wall` may have a value for each. */
  set_wall(area: Area, wall: boolean | Table = true, options: { soft?: boolean } = {}): void {
    checkOptions(options, ["soft"]);
    this.#edit(area, (shape) => [put(flags("wall", numbersFor("wall", wall, shape))), 0], options);
  }

  /** Opens cells or a rectangle at that cost, or each at its own; 0 and Infinity close a cell. */
  set_cost(area: Area, cost: number | Table, options: EditOptions = {}): void {
    checkOptions(options, ["nan_is_wall", "soft"]);
    this.#edit(area, (shape) => [0, put(doubles(numbersFor("cost", cost, shape)))], options);
  }

  /** Closes every cell whose centre is within `radius` cells of a wall's centre, unless that is soft. */
  add_clearance(radius: number): void {
    check(wasm.grid_add_clearance(this.handle.grid, real("radius", radius)));
  }

  #onMap(cell: Cell): Cell {
    const [row, col] = pair("the cell", cell);
    if (row < 0 || row >= this.shape[0] || col < 0 || col >= this.shape[1]) {
      throw new RangeError(`the cell ${row},${col} is off the map of ${this.shape.join(" x ")}`);
    }
    return [row, col];
  }

  #edit(area: Area, putItems: (shape: Cell) => [Address, Address], options: EditOptions): void {
    const nanIsWall = truth("nan_is_wall", options.nan_is_wall), soft = truth("soft", options.soft);
    withRoom(() => {
      let cells = NO_CELLS, corner: Cell = [0, 0], shape: Cell;
      if (isList(area) || typeof area !== "object" || area === null) {
        cells = putCells("the cells", area as Cells);
        shape = [1, cells.count];
      } else {
        checkOptions(area, ["corner", "shape"]);
        corner = pair("corner", area.corner);
        shape = pair("shape", area.shape, 0);
        if (shape[0] > this.shape[0] || shape[1] > this.shape[1]) {
          throw new RangeError(`a rectangle of ${shape.join(" x ")} is larger than the map`);
        }
      }
      const items = putItems(shape);
      check(
        wasm.grid_edit(
          this.handle.grid,
          cells.address,
          cells.count,
          ...corner,
          ...shape,
          ...items,
          nanIsWall,
          soft,
        ),
      );
    });
  }
}
