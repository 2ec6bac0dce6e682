/** What the calls take and give. */

/** [row, col], from 0, from the top left. */
export type Cell = readonly [number, number];

/** One cell, a list of them, or a typed array of row, col, row, col and so on. */
export type Cells = Cell | readonly number[] | readonly (Cell | readonly number[])[] | Int32Array;

/** A list of rows, or one flat array that holds them in turn. */
export type Table = ArrayLike<ArrayLike<number | boolean>> | ArrayLike<number | boolean>;

/** Listed cells, or a rectangle. */
export type Area = Cells | { corner: Cell; shape: readonly [number, number] };

/** A number for each cell, row by row: that of a cell is at `row * cols + col`. */
export type Distances = Int16Array | Int32Array | Float32Array | Float64Array;

/** Give one of `walls`, `floor` and `costs`, or only a `shape` for a grid that is all floor. It is copied. */
export interface GridOptions {
  /** Not zero is a wall. */
  walls?: Table;
  /** Not zero is floor. */
  floor?: Table;
  /** Of stepping onto each cell; 0 and Infinity are walls. */
  costs?: Table;
  /** [rows, cols], which a flat array needs. */
  shape?: readonly [number, number];
  /** NaN is a wall, and no error. */
  nan_is_wall?: boolean;
}

/** What all searches share. */
export interface Rules {
  /** 4 by default. */
  moves?: 4 | 8;
  /** With 8 moves, how many of the two cells beside a diagonal may be walls; "never" by default. */
  corners?: "never" | "one" | "always";
  /** With 8 moves, the length of a diagonal, from 1 to 2; "sqrt2" by default. */
  diagonal?: "sqrt2" | number;
  /** A step pays for the cell that it enters, by default, or the mean of its two cells. */
  cost_rule?: "enter" | "mean";
  /** The length of a step down and of a step right, or one number for both. */
  cell_size?: number | readonly [number, number];
  /** The unit covers size x size cells, and its cell is the top left one. */
  size?: number;
  /** An end on a wall or a blocked cell is an error, by default, is open for this call, or moves. */
  on_wall?: "error" | "open" | "nearest";
  /** "queue" is the textbook search. */
  method?: "auto" | "queue";
}

export interface Obstacles extends Rules {
  /** Cells that are walls for this call alone. */
  blocked?: Cells;
  /** [cells, costs], added for this call alone. One cost may serve for all. */
  extra?: readonly [Cells, number | ArrayLike<number>];
}

export interface SearchOptions extends Obstacles {
  /** Look no further than this. */
  within?: number;
}

export interface RouteOptions extends SearchOptions {
  /** What each start counts before any step. */
  start_values?: number | ArrayLike<number>;
  target_values?: number | ArrayLike<number>;
}

export interface PathOptions extends RouteOptions {
  /** With no path, give the route to the closest cell instead. */
  closest?: boolean;
}

export interface Errors {
  /** With "skip", a bad pair, such as one on a wall, does not lose the rest. */
  errors?: "raise" | "skip";
}

export interface BatchOptions extends SearchOptions, Errors {
  /** Whether to build an index first; "auto" does once that pays. */
  prepare?: "auto" | "yes" | "no";
}

export interface Output {
  /** By default "int32" where every step costs 1, and otherwise "float64". */
  dtype?: "int16" | "int32" | "float32" | "float64";
  /** What walls and cells out of reach hold: -1, or Infinity, which values below 0 need. */
  unreached?: number;
  /** An array to fill, in place of a new one. */
  out?: Distances;
}

export interface Sources {
  /** What each source counts before any step. */
  values?: number | ArrayLike<number>;
  /** Such a value for every cell, with Infinity for none; beside the sources, or in their place. */
  initial?: Table;
}

export interface FieldOptions extends SearchOptions, Sources, Output {
  /** The cost to the sources, in place of that from them. */
  to?: boolean;
}

export interface FlowOptions extends SearchOptions, Sources {
  out?: Int8Array;
}

/** As the field was made, with the end that it lacks: `start` for a flow or a field with `to`. */
export interface FieldPathOptions extends Obstacles, Sources {
  start?: Cell;
  target?: Cell;
  /** Needed only if they had values or were opened. */
  sources?: Cells;
  unreached?: number;
}

export interface Nearest {
  /** For every cell, the number of its nearest source, from 0, or -1. */
  source: Int32Array;
  distance: Distances;
}
