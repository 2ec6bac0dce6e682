/** Every moment of the classic search, read off the library's trace. A cell's rank is its turn in the queue. */
import type { Trace } from "../package/grid.js";
import type { Cell } from "../package/types.js";
import type { Board } from "./board.js";

/** The lines of the pseudocode. */
export enum Line {
  Begin,
  Loop,
  Take,
  IsTarget,
  Look,
  Test,
  Note,
  Add,
  NoRoute,
  WalkBack,
}

export const MOVES: readonly Cell[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const OPENING = [Line.Loop, Line.Take, Line.IsTarget];
const OLD_NEIGHBOUR = [Line.Look, Line.Test], NEW_NEIGHBOUR = [...OLD_NEIGHBOUR, Line.Note, Line.Add];

/** How things stand once a line has run. The queue holds the ranks from `taken` up to `queued`. */
export interface Moment {
  line: Line;
  taken: number;
  queued: number;
  /** How many cells have a layer and a parent. */
  noted: number;
  cell?: Cell;
  neighbour?: { cell: Cell; move: number; isNew: boolean };
  /** How many cells of the route are known, from the target. */
  walked: number;
}

/** The last index below `count` whose value is at most `most`, of values that never fall. */
function lastAtMost(count: number, valueAt: (index: number) => number, most: number): number {
  let low = 0;
  for (let high = count; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (valueAt(middle) <= most) low = middle;
    else high = middle;
  }
  return low;
}

export class Lesson {
  readonly trace: Trace;
  /** By place; -1 for a cell that is never queued. */
  readonly ranks: Int32Array;
  readonly lastStep: number;
  /** By rank: how many cells had been queued before its neighbours were. */
  private readonly queuedBefore: Int32Array;
  private readonly searchSteps: number;

  constructor(private readonly board: Board) {
    const { queue, layerStarts, taken, route } = this.trace = board.grid.trace(
      board.cellsOf("starts"),
      board.cellsOf("targets"),
    );
    const count = queue.length / 2;
    this.ranks = new Int32Array(board.costs.length).fill(-1);
    for (let rank = 0; rank < count; rank++) this.ranks[this.placeOf(rank)] = rank;
    this.queuedBefore = new Int32Array(taken + 1);
    const touch = (a: number, b: number): boolean =>
      Math.abs(queue[2 * a] - queue[2 * b]) + Math.abs(queue[2 * a + 1] - queue[2 * b + 1]) === 1;
    // A cell's children follow each other in the queue, right after those of the cell before it.
    for (let rank = 0, child = layerStarts[1]; rank <= taken; rank++) {
      this.queuedBefore[rank] = child;
      while (child < count && touch(rank, child)) child++;
    }
    this.searchSteps = route ? this.firstStepOf(taken - 1) + OPENING.length : this.firstStepOf(taken) + 1;
    this.lastStep = this.searchSteps + (route?.steps ?? 0);
  }

  cellOf(rank: number): Cell {
    return [this.trace.queue[2 * rank], this.trace.queue[2 * rank + 1]];
  }

  placeOf(rank: number): number {
    return this.trace.queue[2 * rank] * this.board.cols + this.trace.queue[2 * rank + 1];
  }

  layerOf(rank: number): number {
    const starts = this.trace.layerStarts;
    return lastAtMost(starts.length, (layer) => starts[layer], rank);
  }

  /** A start has none. */
  parentOf(rank: number): Cell | undefined {
    if (rank < this.queuedBefore[0]) return undefined;
    return this.cellOf(lastAtMost(this.trace.taken, (parent) => this.queuedBefore[parent], rank));
  }

  /** The next step at which the queue holds one whole layer; after the last, the end. */
  nextLayerStep(step: number): number {
    const rank = this.trace.layerStarts.find((rank) => rank > 0 && this.firstStepOf(rank) > step);
    return rank !== undefined && rank < this.trace.taken ? this.firstStepOf(rank) : this.lastStep;
  }

  at(step: number): Moment {
    const { taken, route } = this.trace;
    const moment = (line: Line, taken: number, queued: number, more: Partial<Moment> = {}): Moment => (
      { line, taken, queued, noted: queued, walked: 0, ...more }
    );
    if (step === 0) return moment(Line.Begin, 0, this.queuedBefore[0]);
    if (step >= this.searchSteps) {
      if (!route) return moment(Line.NoRoute, taken, taken);
      const at = 2 * (this.lastStep - step), cell: Cell = [route.coordinates[at], route.coordinates[at + 1]];
      return moment(Line.WalkBack, taken, this.queuedBefore[taken], {
        cell,
        walked: step - this.searchSteps + 1,
      });
    }
    const rank = lastAtMost(route ? taken : taken + 1, (rank) => this.firstStepOf(rank), step);
    let left = step - this.firstStepOf(rank), queued = this.queuedBefore[rank];
    if (left === 0) return moment(Line.Loop, rank, queued);
    const cell = this.cellOf(rank);
    if (left < OPENING.length) return moment(OPENING[left], rank + 1, queued, { cell });
    left -= OPENING.length;
    for (let move = 0;; move++) {
      const next: Cell = [cell[0] + MOVES[move][0], cell[1] + MOVES[move][1]];
      const isNew = this.board.has(next) && this.ranks[this.board.placeOf(next)] === queued;
      const lines = isNew ? NEW_NEIGHBOUR : OLD_NEIGHBOUR, line = lines[left];
      if (left < lines.length) {
        const neighbour = { cell: next, move, isNew }, noted = queued + +(line >= Line.Note);
        return moment(line, rank + 1, queued + +(line === Line.Add), { cell, neighbour, noted });
      }
      left -= lines.length;
      queued += +isNew;
    }
  }

  private firstStepOf(rank: number): number {
    const children = this.queuedBefore[rank] - this.queuedBefore[0];
    return 1 + rank * (OPENING.length + MOVES.length * OLD_NEIGHBOUR.length) +
      children * (NEW_NEIGHBOUR.length - OLD_NEIGHBOUR.length);
  }
}
