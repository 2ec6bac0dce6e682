/**
 * Exact shortest paths on grids and mazes. A cell is [row, col], from 0, from the top left.
 *
 *     new Grid({ walls: [[0, 1, 0], [0, 1, 0], [0, 0, 0]] }).distance([0, 0], [0, 2]); // 6
 */
import { textAt, wasm } from "./module.js";

export { Grid } from "./grid.js";
export type { Index } from "./prepared.js";
export type { Route } from "./route.js";
export type {
  Area,
  BatchOptions,
  Cell,
  Cells,
  Distances,
  EditOptions,
  FieldOptions,
  FieldPathOptions,
  FlowOptions,
  GridOptions,
  Nearest,
  PathOptions,
  Positions,
  RouteOptions,
  Rules,
  SearchOptions,
  Table,
  ToWallsOptions,
} from "./types.js";

export const version: string = textAt(wasm.version());
