/** Which part of the board is in view. Lengths are in CSS pixels. */
import type { Cell } from "../package/types.js";
import type { Board } from "./board.js";
import { clamp } from "./dom.js";
import { type Point, Tiling } from "./tiling.js";

export const MARGIN = 14;
const LARGEST_CELL = 96;

export class Camera {
  /** From the centre of a cell to the next. */
  scale = 1;
  left = 0;
  top = 0;
  width = 1;
  height = 1;
  /** Whether it still shows the whole board, and so should follow the window's size. */
  isFitted = true;

  constructor(private board: Board, public tiling: Tiling = new Tiling()) {}

  /** The width and the height of the board, in cells. */
  get extent(): Point {
    return this.tiling.extent(this.board.rows, this.board.cols);
  }

  fit(board: Board = this.board, margin: number = MARGIN): void {
    this.board = board;
    this.scale = this.fittingScale(margin);
    this.left = Math.round((this.width - this.extent[0] * this.scale) / 2);
    this.top = Math.round((this.height - this.extent[1] * this.scale) / 2);
    this.isFitted = true;
  }

  zoom(factor: number, x: number = this.width / 2, y: number = this.height / 2): void {
    factor = clamp(this.scale * factor, this.fittingScale(MARGIN) / 2, LARGEST_CELL) / this.scale;
    this.scale *= factor;
    this.pan((x - this.left) * (1 - factor), (y - this.top) * (1 - factor));
  }

  /** The board never leaves the middle of the view. */
  pan(across: number, down: number): void {
    this.left = clamp(this.left + across, this.width / 2 - this.extent[0] * this.scale, this.width / 2);
    this.top = clamp(this.top + down, this.height / 2 - this.extent[1] * this.scale, this.height / 2);
    this.isFitted = false;
  }

  reveal(cell: Cell): void {
    const [x, y] = this.centreOf(...cell), edge = this.scale / 2;
    const across = clamp(x, edge, this.width - edge) - x, down = clamp(y, edge, this.height - edge) - y;
    if (across || down) this.pan(across, down);
  }

  centreOf(row: number, col: number): Point {
    return [
      this.left + this.tiling.x(row, col) * this.scale,
      this.top + this.tiling.y(row, col) * this.scale,
    ];
  }

  cellAt(x: number, y: number): Cell {
    return this.tiling.cellAt((x - this.left) / this.scale, (y - this.top) / this.scale);
  }

  /** The cells in view, up to but not including `bottom` and `right`. */
  visible(): { top: number; left: number; bottom: number; right: number } {
    const [top, left] = this.cellAt(0, 0), [bottom, right] = this.cellAt(this.width, this.height);
    // Hexagons reach into the rows and columns beside their own.
    const spare = this.tiling.hexagons ? 1 : 0;
    return {
      top: Math.max(top - spare, 0),
      left: Math.max(left - spare, 0),
      bottom: Math.min(bottom + 1 + spare, this.board.rows),
      right: Math.min(right + 1 + spare, this.board.cols),
    };
  }

  private fittingScale(margin: number): number {
    const [across, down] = this.extent;
    const scale = Math.min(
      (this.width - 2 * margin) / across,
      (this.height - 2 * margin) / down,
      LARGEST_CELL,
    );
    return scale > 8 ? Math.floor(scale) : Math.max(scale, 1e-3);
  }
}
