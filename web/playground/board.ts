/** The maze on the page, kept in step with the library's grid. A cell's place is row * cols + col. */
import { Grid } from "../package/grid.js";
import type { Cell } from "../package/types.js";
import type { Maze } from "./mazes.js";

export const WALL = Infinity, FLOOR = 1;
export type EndKind = "starts" | "targets";
export type Ends = Readonly<Record<EndKind, readonly number[]>>;

export function isCostly(cost: number): boolean {
  return cost !== FLOOR && cost !== WALL;
}

export class Board {
  readonly rows: number;
  readonly cols: number;
  readonly costs: Float64Array;
  ends: Ends;
  /** The places that have changed since they were last drawn. */
  changed: number[] = [];
  /** How many times a cell has changed. */
  revision = 0;
  private costlyCount = 0;
  private built?: Grid;

  constructor(maze: Pick<Maze, "shape" | "walls" | "costs" | "starts" | "targets">) {
    [this.rows, this.cols] = maze.shape;
    const costs = this.costs = maze.costs ?? new Float64Array(maze.walls.length);
    for (let place = 0; place < costs.length; place++) {
      if (!maze.costs) costs[place] = maze.walls[place] ? WALL : FLOOR;
      else if (isCostly(costs[place])) this.costlyCount++;
    }
    const [starts, targets] = [maze.starts, maze.targets].map((cells) => cells.map((at) => this.placeOf(at)));
    this.ends = { starts, targets };
  }

  static empty(rows: number, cols: number): Board {
    const row = rows >> 1, margin = Math.floor(cols / 5), walls = new Uint8Array(rows * cols);
    return new Board({
      shape: [rows, cols],
      walls,
      starts: [[row, margin]],
      targets: [[row, cols - 1 - margin]],
    });
  }

  get hasCosts(): boolean {
    return this.costlyCount > 0;
  }

  get grid(): Grid {
    if (this.built) return this.built;
    const shape: Cell = [this.rows, this.cols];
    if (this.hasCosts) return this.built = new Grid({ shape, costs: this.costs });
    const walls = new Uint8Array(this.costs.length);
    for (let place = 0; place < walls.length; place++) walls[place] = +(this.costs[place] === WALL);
    return this.built = new Grid({ shape, walls });
  }

  /** Gives the library's memory back. The grid is made anew when it is next needed. */
  release(): void {
    this.built?.free();
    this.built = undefined;
  }

  has([row, col]: Cell): boolean {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  placeOf([row, col]: Cell): number {
    return row * this.cols + col;
  }

  cellOf(place: number): Cell {
    return [Math.floor(place / this.cols), place % this.cols];
  }

  cellsOf(kind: EndKind): Cell[] {
    return this.ends[kind].map((place) => this.cellOf(place));
  }

  endAt(place: number): EndKind | undefined {
    return (["starts", "targets"] as const).find((kind) => this.ends[kind].includes(place));
  }

  setCost(place: number, cost: number): void {
    const hadCosts = this.hasCosts;
    this.costlyCount += +isCostly(cost) - +isCostly(this.costs[place]);
    this.costs[place] = cost;
    this.changed.push(place);
    this.revision++;
    // A grid that has never had costs gets the quicker searches.
    if (hadCosts && !this.hasCosts) this.release();
    if (this.hasCosts) this.built?.set_cost(this.cellOf(place), cost);
    else this.built?.set_wall(this.cellOf(place), cost === WALL);
  }
}
