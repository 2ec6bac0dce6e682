/** Which part of the board is in view. Lengths are in CSS pixels. */
import type { Cell } from "../package/types.js";
import type { Board } from "./board.js";
import { clamp } from "./dom.js";

export const MARGIN = 14;
const LARGEST_CELL = 96;

export class Camera {
  /** The side of a cell. */
  scale = 1;
  left = 0;
  top = 0;
  width = 1;
  height = 1;
  /** Whether it still shows the whole board, and so should follow the window's size. */
  isFitted = true;

  constructor(private board: Board) {}

  fit(board: Board = this.board, margin: number = MARGIN): void {
    this.board = board;
    this.scale = this.fittingScale(margin);
    this.left = Math.round((this.width - board.cols * this.scale) / 2);
    this.top = Math.round((this.height - board.rows * this.scale) / 2);
    this.isFitted = true;
  }

  zoom(factor: number, x: number = this.width / 2, y: number = this.height / 2): void {
    factor = clamp(this.scale * factor, this.fittingScale(MARGIN) / 2, LARGEST_CELL) / this.scale;
    this.scale *= factor;
    this.pan((x - this.left) * (1 - factor), (y - this.top) * (1 - factor));
  }

  /** The board never leaves the middle of the view. */
  pan(across: number, down: number): void {
    this.left = clamp(this.left + across, this.width / 2 - this.board.cols * this.scale, this.width / 2);
    this.top = clamp(this.top + down, this.height / 2 - this.board.rows * this.scale, this.height / 2);
    this.isFitted = false;
  }

  reveal([row, col]: Cell): void {
    const x = this.x(col), y = this.y(row), edge = this.scale / 2;
    const across = clamp(x, edge, this.width - edge) - x, down = clamp(y, edge, this.height - edge) - y;
    if (across || down) this.pan(across, down);
  }

  /** Of the cell's centre. */
  x(col: number): number {
    return this.left + (col + 0.5) * this.scale;
  }

  y(row: number): number {
    return this.top + (row + 0.5) * this.scale;
  }

  cellAt(x: number, y: number): Cell {
    return [Math.floor((y - this.top) / this.scale), Math.floor((x - this.left) / this.scale)];
  }

  /** The cells in view, up to but not including `bottom` and `right`. */
  visible(): { top: number; left: number; bottom: number; right: number } {
    const [top, left] = this.cellAt(0, 0), [bottom, right] = this.cellAt(this.width, this.height);
    return {
      top: Math.max(top, 0),
      left: Math.max(left, 0),
      bottom: Math.min(bottom + 1, this.board.rows),
      right: Math.min(right + 1, this.board.cols),
    };
  }

  private fittingScale(margin: number): number {
    const { rows, cols } = this.board;
    const scale = Math.min((this.width - 2 * margin) / cols, (this.height - 2 * margin) / rows, LARGEST_CELL);
    return scale > 8 ? Math.floor(scale) : Math.max(scale, 1e-3);
  }
}
