/** The shape of the cells. Lengths are in cells: a neighbour's centre is 1 away. */
import { MOVES } from "../package/handle.js";
import type { Cell } from "../package/types.js";

export type Point = readonly [number, number];

/** In the order of the C header. Only the playground's module has them. */
export const HEXAGONS = ["hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"] as const;
export type Hexagons = typeof HEXAGONS[number];
HEXAGONS.forEach((name, index) => MOVES.set(name, 257 + index));

/** From the centre of a hexagon to a corner. */
export const RADIUS = 1 / Math.sqrt(3);

export function isHexagonal(moves: unknown): moves is Hexagons {
  return HEXAGONS.includes(moves as Hexagons);
}

/** Cells lie in lines: rows or, where hexagons shove their columns, those. */
export class Tiling {
  readonly linesAreCols: boolean;
  /** From one line to the next, and from the middle of a line to its edge. */
  readonly pitch: number;
  readonly reach: number;
  private readonly shovedParity: number;

  constructor(readonly hexagons?: Hexagons) {
    this.linesAreCols = !!hexagons?.endsWith("q");
    [this.pitch, this.reach] = hexagons ? [1.5 * RADIUS, RADIUS] : [1, 0.5];
    this.shovedParity = hexagons ? +hexagons.includes("odd") : -1;
  }

  /** Between [x, y] and [along a line, across the lines]; or between those and [col, row]. */
  turned(first: number, second: number): Point {
    return this.linesAreCols ? [second, first] : [first, second];
  }

  shoveOf(line: number): number {
    return (line & 1) === this.shovedParity ? 0.5 : 0;
  }

  /** The width and the height of a board. */
  extent(rows: number, cols: number): Point {
    const [length, lines] = this.turned(cols, rows);
    return this.turned(length + (this.hexagons ? 0.5 : 0), (lines - 1) * this.pitch + 2 * this.reach);
  }

  /** Of a cell's centre, from the corner of the board. */
  x(row: number, col: number): number {
    return this.linesAreCols ? this.reach + col * this.pitch : col + 0.5 + this.shoveOf(row);
  }

  y(row: number, col: number): number {
    return this.linesAreCols ? row + 0.5 + this.shoveOf(col) : this.reach + row * this.pitch;
  }

  cellAt(x: number, y: number): Cell {
    if (!this.hexagons) return [Math.floor(y), Math.floor(x)];
    const [along, across] = this.turned(x, y), first = Math.floor((across - this.reach) / this.pitch);
    const [one, other] = [first, first + 1].map((line): Cell => {
      const [col, row] = this.turned(Math.floor(along - this.shoveOf(line)), line);
      return [row, col];
    });
    const distance = (cell: Cell): number => Math.hypot(this.x(...cell) - x, this.y(...cell) - y);
    return distance(one) <= distance(other) ? one : other;
  }
}
