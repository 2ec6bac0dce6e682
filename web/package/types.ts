/** What the calls take and give. */

/** [row, col], from 0, from the top left. */
export type Cell = readonly [number, number];

/** One cell, a list of them, or a typed array of row, col, row, col and so on. */
export type Cells = Cell | readonly number[] | readonly (Cell | readonly number[])[] | Int32Array;

/** Places whose numbers are whole, for a cell's centre, or end in .5: a list of them, or a typed array of pairs. */
export type Positions = Cells | Float64Array;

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

export interface EditOptions {
  /** NaN is a wall, and no error. */
  nan_is_wall?: boolean;
  /** The walls that it makes are soft: `clearance` and `inflate` do not keep clear of them. */
  soft?: boolean;
}

/** What all searches share. */
export interface Rules {
  /** 4 by default. "any" gives the shortest polyline at any angle, and takes no costs. */
  moves?: 4 | 8 | "any";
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
  /** Cells within this distance of a wall are closed. It follows edits, and leaves the grid as it is. */
  clearance?: number;
  /** Cells within this distance of a wall cost more, the nearer the more, as in nav2. It follows edits. */
  inflate?: number;
  /** How fast that cost falls off; 5.5 / inflate by default. */
  inflate_decay?: number;
  /** The most that it adds to a cost of 1; 1 by default. */
  inflate_weight?: number;
}

/** Routes that are easier to follow. */
export interface Shaping {
  /** Pull the route taut into a polyline through cell centres, which crosses no wall and costs no more. */
  waypoints?: boolean;
  /** Of the shortest routes, give one with the fewest turns. */
  fewest_turns?: boolean;
  /** Give the route as a polyline of its ends and the cells where it turns. */
  turning_points?: boolean;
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

export interface RouteOptions extends SearchOptions, Omit<Shaping, "turning_points"> {
  /** What each start counts before any step. */
  start_values?: number | ArrayLike<number>;
  target_values?: number | ArrayLike<number>;
}

export interface PathOptions extends RouteOptions, Shaping {
  /** With no path, give the route to the closest cell instead. */
  closest?: boolean;
}

export interface Errors {
  /** With "skip", a bad pair, such as one on a wall, does not lose the rest. */
  errors?: "raise" | "skip";
}

export interface BatchOptions extends SearchOptions, Omit<Shaping, "turning_points">, Errors {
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

interface Sources {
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
export interface FieldPathOptions extends Obstacles, Sources, Pick<Shaping, "waypoints"> {
  start?: Cell;
  target?: Cell;
  /** Needed only if they had values or were opened. */
  sources?: Cells;
  unreached?: number;
}

export interface ToWallsOptions {
  /** "float64" by default. */
  dtype?: "float32" | "float64";
  /** An array to fill, in place of a new one. */
  out?: Float32Array | Float64Array;
}

export interface Nearest {
  /** For every cell, the number of its nearest source, from 0, or -1. */
  source: Int32Array;
  distance: Distances;
}
