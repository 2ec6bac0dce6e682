// A plain search to hold the package to, and seeded random worlds.
import assert from "node:assert/strict";

/** Typed arrays count as lists. */
export function same(found, expected) {
  const plain = (value) =>
    ArrayBuffer.isView(value) ? [...value] : Array.isArray(value) ? value.map(plain) : value;
  assert.deepEqual(plain(found), plain(expected));
}

export function near(found, expected) {
  assert.ok(
    found === expected || Math.abs(found - expected) <= 1e-12 * expected,
    `${found} is not ${expected}`,
  );
}

export function randomFrom(seed) {
  let state = seed * 7919 + 1;
  return (below) => (state = state * 48271 % 2147483647) % below;
}

const MOVES = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/** Infinity where the step is not legal. A wall costs 0. */
export function stepCost(costs, [row, col], [down, right], { moves = 4, corners = "never" }) {
  const at = (row, col) => costs[row]?.[col] ?? 0, cost = at(row + down, col + right);
  if (!cost || Math.max(Math.abs(down), Math.abs(right)) !== 1) return Infinity;
  if (!down || !right) return cost;
  const beside = !at(row + down, col) + !at(row, col + right);
  return moves === 8 && beside <= ["never", "one", "always"].indexOf(corners) ? cost * Math.SQRT2 : Infinity;
}

/** Relaxes cells until none gains. */
export function lengthsFrom(costs, source, rules) {
  const lengths = costs.map((row) => row.map(() => Infinity)),
    waiting = costs.map(() => []),
    queue = [source];
  lengths[source[0]][source[1]] = 0;
  for (const [row, col] of queue) {
    waiting[row][col] = false;
    for (const move of MOVES) {
      const length = lengths[row][col] + stepCost(costs, [row, col], move, rules);
      const [nextRow, nextCol] = [row + move[0], col + move[1]];
      if (!(length < lengths[nextRow]?.[nextCol] - 1e-10)) continue;
      lengths[nextRow][nextCol] = length;
      if (!waiting[nextRow][nextCol]) queue.push([nextRow, nextCol]);
      waiting[nextRow][nextCol] = true;
    }
  }
  return lengths;
}

export function walkedLength(costs, cells, rules) {
  const step = (cell, i) => stepCost(costs, cells[i], [cell[0] - cells[i][0], cell[1] - cells[i][1]], rules);
  return cells.slice(1).map(step).reduce((sum, cost) => sum + cost, 0);
}
