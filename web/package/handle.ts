/** What a grid holds in the module's memory, which no garbage collector sees: its cells, solvers and indexes. */
import { choice, isList, real, whole } from "./arguments.js";
import { type Address, check, result, wasm } from "./module.js";
import type { Rules } from "./types.js";

export const RULES = [
  "moves",
  "corners",
  "diagonal",
  "cost_rule",
  "cell_size",
  "size",
  "on_wall",
  "method",
  "clearance",
  "inflate",
  "inflate_decay",
  "inflate_weight",
];
/** As in the C headers. The playground adds those that only its module has. */
const ANY_ANGLE = 256;
export const MOVES = new Map<unknown, number>([[4, 4], [8, 8], ["any", ANY_ANGLE]]);

export interface Solver {
  address: Address;
  /** Whether each step costs 1 on a grid with no costs. */
  hasUnitSteps: boolean;
  lastUse: number;
  key: string;
  owner: Handle;
}

/** A solver's scratch can outweigh its grid many times, so only the latest few keep theirs. */
const MOST_SOLVERS = 32;
const solvers = new Set<Solver>();
let uses = 0;

function destroy(solver: Solver): void {
  wasm.solver_destroy(solver.address);
  solvers.delete(solver);
  solver.owner.solvers.delete(solver.key);
}

function cellSides(size: unknown): number[] {
  const sides = (isList(size) ? Array.from(size) : [size, size]).map((side) => real("cell_size", side));
  if (sides.length === 2 && sides.every((side) => side > 0)) return sides;
  throw new RangeError("cell_size must be a number above 0, or [height, width]");
}

/** The library takes 0 for the default, so a 0 that is meant must not reach it. */
function aboveZero(name: string, value: unknown): number {
  if (value === undefined) return 0;
  if (real(name, value) > 0) return value as number;
  throw new RangeError(`${name} must be above 0, not ${value}`);
}

/** In the order of solver_create. */
function numbersOf(rules: Rules): number[] {
  const { diagonal = "sqrt2", cell_size, size = 1, clearance = 0, inflate = 0 } = rules;
  if (diagonal !== "sqrt2" && !(typeof diagonal === "number" && diagonal >= 1 && diagonal <= 2)) {
    throw new RangeError('diagonal must be "sqrt2" or a number from 1 to 2');
  }
  const sides = cell_size === undefined ? [1, 1] : cellSides(cell_size);
  return [
    choice("method", rules.method, ["auto", "queue"]),
    MOVES.get(rules.moves === undefined ? 4 : rules.moves) ?? choice("moves", rules.moves, [...MOVES.keys()]),
    choice("corners", rules.corners, ["never", "one", "always"]),
    diagonal === "sqrt2" ? 0 : diagonal,
    sides[0],
    sides[1],
    choice("cost_rule", rules.cost_rule, ["enter", "mean"]),
    choice("on_wall", rules.on_wall, ["error", "open", "nearest"]),
    whole("size", size, 1),
    real("clearance", clearance),
    real("inflate", inflate),
    aboveZero("inflate_decay", rules.inflate_decay),
    aboveZero("inflate_weight", rules.inflate_weight),
  ];
}

export class Handle {
  readonly solvers = new Map<string, Solver>();
  readonly indexes = new Set<{ address: Address }>();
  /** Of the last call, which the next most often shares. */
  private latest?: { numbers: number[]; solver: Solver };

  constructor(private address: Address) {}

  get grid(): Address {
    if (!this.address) throw new Error("the grid has been freed");
    return this.address;
  }

  solver(rules: Rules): Solver {
    const numbers = numbersOf(rules), latest = this.latest;
    const isSame = latest && solvers.has(latest.solver) && numbers.every((n, i) => n === latest.numbers[i]);
    const solver = isSame ? latest.solver : this.solvers.get(numbers.join()) ?? this.createSolver(numbers);
    if (!isSame) this.latest = { numbers, solver };
    solver.lastUse = ++uses;
    return solver;
  }

  private createSolver(numbers: number[]): Solver {
    if (solvers.size >= MOST_SOLVERS) destroy([...solvers].reduce((a, b) => a.lastUse < b.lastUse ? a : b));
    check(wasm.solver_create(this.grid, ...numbers));
    const [, moves, , diagonal, height, width, , , , , inflate] = numbers;
    const hasUnitSteps = height === 1 && width === 1 &&
      (moves === 4 || moves > ANY_ANGLE || diagonal === 1) && !inflate;
    const solver = { address: result(0), hasUnitSteps, lastUse: 0, key: numbers.join(), owner: this };
    solvers.add(solver);
    this.solvers.set(solver.key, solver);
    return solver;
  }

  freeIndex(index: { address: Address }): void {
    wasm.index_destroy(index.address);
    index.address = 0;
    this.indexes.delete(index);
  }

  free(): void {
    this.solvers.forEach(destroy);
    this.indexes.forEach((index) => this.freeIndex(index));
    wasm.grid_destroy(this.address);
    this.address = 0;
  }
}

const collector = new FinalizationRegistry<() => void>((free) => free());

/** `free` must not refer to the object, and must do nothing the second time. */
export function freeWhenCollected(object: object, free: () => void): void {
  collector.register(object, free);
}
