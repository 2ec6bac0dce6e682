/** Edits to the board, and taking them back. */
import type { Cell } from "../package/types.js";
import { Board, type EndKind, type Ends, isCostly, WALL } from "./board.js";

/** How things stood before an edit: the board, its ends, and the costs of the places that changed. */
interface Earlier {
  board: Board;
  ends: Ends;
  costs: Map<number, number>;
}

const MOST_EDITS = 200, MOST_KEPT_CELLS = 40e6;

export class Editor {
  readonly past: Earlier[] = [];
  readonly future: Earlier[] = [];
  private open?: Earlier;

  constructor(public board: Board, private readonly onChange: () => void) {}

  /** The changes since the last call are one edit. */
  finish(): void {
    this.open = undefined;
  }

  /** Drops the edit that is under way. */
  cancel(): void {
    if (this.open) this.restore(this.past, []);
  }

  undo(): void {
    this.restore(this.past, this.future);
  }

  redo(): void {
    this.restore(this.future, this.past);
  }

  replace(board: Board): void {
    this.finish();
    this.begin();
    this.finish();
    this.show(board);
    const keptCells = (): number =>
      [...new Set(this.past.map((edit) => edit.board))].reduce((sum, kept) => sum + kept.costs.length, 0);
    while (keptCells() > MOST_KEPT_CELLS) this.past.shift();
  }

  /** With a square brush, in steps that share a side, so that no diagonal move slips through a wall. */
  paintLine(from: Cell, to: Cell, width: number, cost: number): void {
    const down = to[0] - from[0], across = to[1] - from[1], steps = Math.abs(down) + Math.abs(across);
    for (let step = 0; step <= steps; step++) {
      const rowSteps = steps && Math.round(step * Math.abs(down) / steps);
      const top = from[0] + Math.sign(down) * rowSteps - (width >> 1);
      const left = from[1] + Math.sign(across) * (step - rowSteps) - (width >> 1);
      for (let row = Math.max(top, 0); row < Math.min(top + width, this.board.rows); row++) {
        for (let col = Math.max(left, 0); col < Math.min(left + width, this.board.cols); col++) {
          const place = row * this.board.cols + col;
          // Walls spare the ends, and mud spares the walls.
          const isSpared = cost === WALL
            ? this.board.endAt(place)
            : isCostly(cost) && this.board.costs[place] === WALL;
          if (!isSpared) this.setCost(place, cost);
        }
      }
    }
  }

  /** With a new board, since a map of millions of costs is too much to take back cell by cell. */
  clearCosts(): void {
    const { board } = this;
    if (!board.hasCosts) return;
    const [starts, targets] = [board.cellsOf("starts"), board.cellsOf("targets")];
    this.replace(new Board({ shape: [board.rows, board.cols], walls: board.grid.walls, starts, targets }));
  }

  /** To the free floor nearest the cell, if there is any within `reach`. */
  moveEnd(kind: EndKind, index: number, [row, col]: Cell, reach: number): void {
    const board = this.board, now = board.ends[kind][index];
    let best = now, least = Infinity;
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const cell: Cell = [row + down, col + across], place = board.placeOf(cell);
        const distance = down * down + across * across;
        if (distance >= least || !board.has(cell) || board.costs[place] === WALL) continue;
        if (place === now || !board.endAt(place)) [best, least] = [place, distance];
      }
    }
    if (best === now) return;
    this.begin();
    board.ends = { ...board.ends, [kind]: board.ends[kind].map((place, i) => i === index ? best : place) };
  }

  private setCost(place: number, cost: number): void {
    if (this.board.costs[place] === cost) return;
    const { costs } = this.begin();
    if (!costs.has(place)) costs.set(place, this.board.costs[place]);
    this.board.setCost(place, cost);
  }

  private begin(): Earlier {
    if (!this.open) {
      this.open = { board: this.board, ends: this.board.ends, costs: new Map() };
      if (this.past.push(this.open) > MOST_EDITS) this.past.shift();
      this.future.length = 0;
    }
    this.onChange();
    return this.open;
  }

  private show(board: Board): void {
    if (board !== this.board) this.board.release();
    this.board = board;
    this.onChange();
  }

  private restore(from: Earlier[], to: Earlier[]): void {
    this.finish();
    const earlier = from.pop(), board = this.board;
    if (!earlier) return;
    const costs = new Map([...earlier.costs.keys()].map((place) => [place, board.costs[place]]));
    to.push({ board, ends: board.ends, costs });
    this.show(earlier.board);
    earlier.board.ends = earlier.ends;
    earlier.costs.forEach((cost, place) => earlier.board.setCost(place, cost));
  }
}
