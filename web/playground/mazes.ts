/** The library's readers and generators, which only the playground's module has. */
import { NO_CELLS } from "../package/arguments.js";
import { type Address, put, result, type Status, textAt, view, wasm, withRoom } from "../package/module.js";
import { ask, collect } from "../package/query.js";
import type { Cell } from "../package/types.js";
import { type Message, Refusal } from "./strings.js";

/** As binding/mazes.c has them. */
const calls = wasm as unknown as Record<
  | "reader_create"
  | "reader_destroy"
  | "reader_next"
  | "generate"
  | "maze_destroy"
  | "maze_grid"
  | "grid_is_volume"
  | "grid_has_closed_exits"
  | "maze_notes"
  | "maze_ends"
  | "grid_rows"
  | "grid_cols",
  (...numbers: (number | boolean | bigint)[]) => number
>;

export const KINDS = ["perfect", "braided", "rooms", "caves", "noise"] as const;
const START = 1, BOTH_ENDS = 3, TARGET = 2, END_OF_INPUT = 3;

/** The page keeps some tens of bytes for a cell, and a canvas has a limit of its own. */
export const MOST_CELLS = 4200 * 4200, LONGEST_SIDE = 16384;

export class TooLarge extends Error {
  constructor(readonly shape: Cell) {
    super(shape.join(" x "));
  }
}

export function checkSize(shape: Cell): void {
  if (shape[0] * shape[1] > MOST_CELLS || Math.max(...shape) > LONGEST_SIDE) throw new TooLarge(shape);
}

/** A copy of what the library read or made, row by row. */
export interface Maze {
  shape: Cell;
  walls: Uint8Array;
  /** Only where it has any; Infinity at walls. */
  costs?: Float64Array;
  /** From its marks or its openings; none where it has neither. */
  starts: Cell[];
  targets: Cell[];
  /** Why it lacks an end, in English. */
  whyNoEnds: string;
  /** What was inferred, or looks odd, in English. It may quote the file. */
  notes: string;
  /** Whether the input goes on after this maze. */
  hasMore: boolean;
}

/** As the command line's flags of the same names, which its messages name. */
export interface ReadOptions {
  walls?: string;
  start_mark?: string;
  target_mark?: string;
  costs?: boolean;
  base?: 0 | 1;
  xy?: boolean;
  all_starts?: boolean;
  outside?: "open" | "closed";
}

/** For formats that this module lacks, the library's advice is to build it again, or to use PNG. */
const LACKING: [RegExp, Message][] = [
  [/^this is a ROS map/, (words) => words.rosMap],
  [/^this build cannot read TIFF/, (words) => words.tiff],
  // These reach the library only once the browser has failed to decode them.
  [/^this build cannot read|^(GIF|WebP) /, (words) => words.badPicture],
];

function checkInput(status: Status): void {
  if (status >= 0) return;
  const line = wasm.error_line(), message = textAt(wasm.error_message());
  const reason = LACKING.find(([opening]) => opening.test(message))?.[1];
  throw reason ? new Refusal(reason) : new Error((line ? `line ${line}: ` : "") + message);
}

function cellsAt(address: Address, count: number): Cell[] {
  const flat = view(Int32Array, address, 2 * count);
  return Array.from({ length: count }, (_, i) => [flat[2 * i], flat[2 * i + 1]]);
}

function endsOf(maze: Address): Pick<Maze, "starts" | "targets" | "whyNoEnds"> {
  let whyNoEnds = "";
  for (const needed of [BOTH_ENDS, START, TARGET]) {
    ask([0, 0], 0, NO_CELLS, NO_CELLS, {});
    if (calls.maze_ends(maze, needed) >= 0) {
      return { starts: cellsAt(result(0), result(1)), targets: cellsAt(result(2), result(3)), whyNoEnds };
    }
    whyNoEnds ||= textAt(wasm.error_message());
  }
  return { starts: [], targets: [], whyNoEnds };
}

/** Copies out the maze that the last call made, and destroys it. */
function takeMaze(): Maze {
  const maze = result(0);
  try {
    const grid = calls.maze_grid(maze);
    if (calls.grid_is_volume(grid)) throw new Refusal((words) => words.volume);
    if (calls.grid_has_closed_exits(grid)) throw new Refusal((words) => words.thinWalls);
    // Finding the ends may close the margin round the outer wall, and add to the notes.
    const ends = endsOf(maze);
    const shape: Cell = [calls.grid_rows(grid), calls.grid_cols(grid)], count = shape[0] * shape[1];
    checkSize(shape);
    return {
      shape,
      walls: collect(Uint8Array, count, undefined, (to) => wasm.grid_walls(grid, to)),
      costs: wasm.grid_has_costs(grid)
        ? collect(Float64Array, count, undefined, (to) => wasm.grid_costs(grid, to))
        : undefined,
      ...ends,
      notes: textAt(calls.maze_notes(maze)),
      hasMore: false,
    };
  } finally {
    calls.maze_destroy(maze);
  }
}

function putText(text: string | undefined): Address {
  return text === undefined ? 0 : put(new TextEncoder().encode(text + "\0"));
}

/** Reads the first maze of a file: text in any layout, PNM, NumPy, ESRI or Moving AI. */
export function load(content: Uint8Array, options: ReadOptions = {}): Maze {
  return withRoom(() => {
    const symbols = [options.walls, options.start_mark, options.target_mark].map(putText);
    const outside = [undefined, "open", "closed"].indexOf(options.outside);
    checkInput(
      calls.reader_create(
        put(content),
        content.length,
        ...symbols,
        !!options.costs,
        options.base ?? -1,
        !!options.xy,
        !!options.all_starts,
        outside,
      ),
    );
    const reader = result(0);
    try {
      checkInput(calls.reader_next(reader));
      const maze = takeMaze(), status = calls.reader_next(reader);
      calls.maze_destroy(result(0));
      return { ...maze, hasMore: status !== END_OF_INPUT };
    } finally {
      calls.reader_destroy(reader);
    }
  });
}

/** The same seed gives the same maze as `bitmaze generate`. */
export function generate(kind: typeof KINDS[number], rows: number, cols: number, seed: bigint): Maze {
  checkInput(calls.generate(KINDS.indexOf(kind), rows, cols, seed));
  return withRoom(takeMaze);
}
