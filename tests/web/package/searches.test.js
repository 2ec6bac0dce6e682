import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid } from "bitmaze";
import { lengthsFrom, near, randomFrom, same, walkedLength } from "./reference.js";

const HOOK = [[0, 1, 0], [0, 1, 0], [0, 0, 0]];
const RULES = [{}, { moves: 8 }, { moves: 8, corners: "one" }, { moves: 8, corners: "always" }];

test("long-lived grids match a plain search through edits", () => {
  for (let seed = 0; seed < 36; seed++) {
    const random = randomFrom(seed), most = seed % 4 ? 40 : 260;
    const rows = 2 + random(most), cols = 2 + random(most), walls = random(36);
    const anyCost = [() => 1, () => 1 + random(9), () => 0.5 + random(1000) / 77][seed % 3];
    const costs = Array.from(
      { length: rows },
      () => Array.from({ length: cols }, () => random(100) < walls ? 0 : anyCost()),
    );
    const grid = new Grid(seed % 3 ? { costs } : { floor: costs }),
      anyCell = () => [random(rows), random(cols)];
    for (let round = 0; round < 8; round++) {
      const [source, wall, ...ends] = Array.from({ length: 10 }, anyCell), rules = RULES[random(4)];
      grid.set_wall(wall);
      costs[wall[0]][wall[1]] = 0;
      for (const cell of [source, ...ends]) grid.set_cost(cell, costs[cell[0]][cell[1]] = anyCost());
      const lengths = lengthsFrom(costs, source, rules),
        field = grid.field(source, { ...rules, unreached: Infinity });
      lengths.flat().forEach((length, i) => near(field[i], length));
      const batch = grid.distances(source, ends, rules), row = grid.matrix(source, ends, rules);
      grid.paths(source, ends, rules).forEach((route, i) => {
        const expected = lengths[ends[i][0]][ends[i][1]];
        near(grid.distance(source, ends[i], rules) ?? Infinity, expected);
        for (const found of [batch[i], row[i]]) near(found < 0 ? Infinity : found, expected);
        const read = grid.field_path(field, { ...rules, target: ends[i], unreached: Infinity });
        for (const found of [route, read]) {
          near(found ? walkedLength(costs, found.cells, rules) : Infinity, expected);
          if (found) same([found.start, found.target], [source, ends[i]]);
        }
      });
    }
  }
});

for (const moves of [4, 8]) {
  test(`an index for ${moves} moves answers as its grid does, until an edit`, () => {
    const random = randomFrom(1), walls = Uint8Array.from({ length: 90 * 110 }, () => random(100) < 30);
    const grid = new Grid({ walls, shape: [90, 110] }), rules = { moves };
    const index = moves === 4 ? grid.prepare() : grid.prepare(rules);
    const cells = Array.from({ length: 400 }, () => [random(90), random(110)]).filter((cell) =>
      !grid.is_wall(cell)
    );
    const [target] = cells, expected = grid.distances(cells, target, { ...rules, prepare: "no" });
    index.distances(cells, target).forEach((length, i) => near(length + 1, expected[i] + 1));
    index.first_steps(cells, target).forEach((step, i) => {
      near((index.distance(cells[i], target) ?? -1) + 1, expected[i] + 1);
      same(index.first_step(cells[i], target), step);
      if (expected[i] <= 0) return;
      near(grid.verify([cells[i], step], rules) + grid.distance(step, target, rules), expected[i]);
      near(grid.verify(index.path(cells[i], target).coordinates, rules), expected[i]);
    });
    assert.ok(index.moves === moves && index.nbytes > 0 && !index.stale);
    grid.set_wall(cells[1]);
    assert.ok(index.stale);
    assert.throws(() => index.distance(target, target), /stale/);
  });
}

test("a route comes as its turning points, from a grid or its index", () => {
  const grid = new Grid({ walls: HOOK });
  for (const source of [grid, grid.prepare({ moves: 8 })]) {
    same(source.path([0, 0], [0, 2], { turning_points: true }).path, [[0, 0], [2, 0], [2, 2], [0, 2]]);
  }
  assert.equal(grid.paths([0, 0], [0, 2], { turning_points: true })[0].steps, 3);
});

test("every form of table gives one grid", () => {
  const flat = HOOK.flat(), shape = [3, 3];
  for (
    const options of [
      { walls: HOOK.map((row) => row.map(Boolean)) },
      { walls: HOOK.map((row) => Int16Array.from(row, (wall) => wall * 256)) },
      { walls: Float32Array.from(flat, (wall) => wall / 2), shape },
      { walls: Uint8Array.from([9, ...flat]).subarray(1), shape },
      { floor: flat.map((wall) => wall ? NaN : 1), shape, nan_is_wall: true },
      { costs: Uint8Array.from(flat, (wall) => 1 - wall), shape },
      { costs: HOOK.map((row) => row.map((wall) => wall ? Infinity : 1)) },
    ]
  ) same(new Grid(options).walls, flat);
});

test("each option reaches the search", () => {
  const grid = new Grid({ walls: HOOK }), hook = [[0, 0], [0, 2]];
  assert.equal(grid.distance(...hook, { within: 5 }), null);
  assert.equal(grid.distance(...hook, { blocked: [[2, 1]] }), null);
  assert.equal(
    grid.distance(...hook, { extra: [[[2, 1], [2, 2]], [2, 3]], start_values: 10, target_values: [20] }),
    41,
  );
  assert.equal(grid.distance(...hook, { cell_size: [2, 3] }), 14);
  assert.equal(grid.distance(...hook, { moves: 8, corners: "one", diagonal: 1.5 }), 5);
  assert.equal(grid.distance([0, 0], [0, 1], { on_wall: "open" }), 1);
  assert.equal(new Grid({ costs: [[1, 4]] }).distance([0, 0], [0, 1], { cost_rule: "mean" }), 2.5);
  assert.equal(
    new Grid({ shape: [3, 3] }).distance([0, 0], [1, 1], { size: 2, blocked: [2, 2], on_wall: "nearest" }),
    1,
  );
  same(JSON.parse(JSON.stringify(grid.path(...hook, { blocked: [2, 1], closest: true }))), {
    cost: 0,
    steps: 0,
    closest: true,
    cells: [[0, 0]],
  });
  same(grid.flow([0, 2]), [2, -1, 5, 2, -1, 8, 6, 6, 8]);
  same(grid.field_path(grid.flow([0, 2]), { start: [2, 1] }).cells, [[2, 1], [2, 2], [1, 2], [0, 2]]);
  same(grid.nearest(hook, { values: [0, 3] }).source, [0, -1, 1, 0, -1, 1, 0, 0, 0]);
  same(grid.fields(hook, { dtype: "int16" }).map((field) => [field.constructor, field[0]]), [
    [Int16Array, 0],
    [Int16Array, 6],
  ]);
  same(new Grid({ costs: [[1, 4]] }).field([0, 1], { to: true }), [4, 0]);
  const out = new Float32Array(9), initial = [[-3, 0, 9], [9, 0, 9], [9, 9, 9]];
  assert.equal(grid.field(null, { initial, unreached: Infinity, out }), out);
  same(out, [-3, Infinity, 3, -2, Infinity, 2, -1, 0, 1]);
  same(new Grid({ walls: [[0, 1, 0]] }).regions(), [0, -1, 1]);
  same(grid.explain([2, 1], [1, 0]).slice(0, 2), [[2, 1], [2, 2, 2, 0]]);
  same(grid.distances([[0, 0], [0, 1], [5, 5]], [0, 2], { errors: "skip" }), [6, -2, -2]);
  same(grid.paths([[0, 1]], [0, 2], { errors: "skip" }), [null]);
});

test("edits take lists and rectangles", () => {
  const grid = new Grid({ shape: [3, 4] });
  grid.set_cost({ corner: [0, 1], shape: [2, 2] }, [[2, 3], [4, Infinity]]);
  grid.set_wall([[2, 0], [2, 1]], [true, false]);
  grid.set_wall([]);
  same(grid.costs, [1, 2, 3, 1, 1, 4, Infinity, 1, Infinity, 1, 1, 1]);
  grid.add_clearance(1);
  same(grid.walls, [0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0]);
  same([[0, 0], [0, 2], [1, 2]].map((cell) => grid.in_clearance(cell)), [false, true, false]);
});
