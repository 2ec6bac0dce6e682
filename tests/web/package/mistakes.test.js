import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Grid } from "bitmaze";
import { same } from "./reference.js";

const HOOK = [[0, 1, 0], [0, 1, 0], [0, 0, 0]];

test("bad input throws, names the cause, and changes nothing", () => {
  const grid = new Grid({ walls: HOOK }), ends = [[0, 0], [0, 2]];
  for (
    const [slip, name, message] of [
      [() => new Grid(HOOK), "TypeError", /walls/],
      [() => new Grid({}), "TypeError", /one of/],
      [() => new Grid({ walls: HOOK, floor: HOOK }), "TypeError", /one of/],
      [() => new Grid({ walls: [[0, 0], [0]] }), "RangeError", /row 1/],
      [() => new Grid({ walls: [["#", "."]] }), "TypeError", /numbers/],
      [() => new Grid({ walls: ["#."] }), "TypeError", /rows/],
      [() => new Grid({ walls: [[]] }), "RangeError", /at least 1/],
      [() => new Grid({ walls: [[NaN]] }), "RangeError", /NaN/],
      [() => new Grid({ walls: new Uint8Array(5), shape: [2, 3] }), "RangeError", /need 6/],
      [() => new Grid({ costs: [[1, -1]] }), "RangeError", /0,1 is negative/],
      [() => new Grid({ shape: [65536, 65536] }), "RangeError", /limit/],
      [() => grid.distance([0, 0], [3, 0]), "RangeError", /off the/],
      [() => grid.distance([0, 0], [0, 1]), "RangeError", /on a wall.*on_wall/],
      [() => grid.distance([0, 0], [0.5, 2]), "TypeError", /whole/],
      [() => grid.distance([0, 0], [2 ** 32, 2]), "RangeError", /target/],
      [() => grid.distance([0, 0], { x: 2, y: 0 }), "TypeError", /row, col/],
      [() => grid.distance(0, 0, 0, 2), "TypeError", /./],
      [() => grid.distance([0, 0], []), "RangeError", /no target/],
      [() => grid.distance(...ends, { allowDiagonal: true }), "TypeError", /allowDiagonal/],
      [() => grid.distance(...ends, { turning_points: true }), "TypeError", /turning_points/],
      [() => grid.distance(...ends, { moves: "8" }), "RangeError", /moves/],
      [() => grid.distance(...ends, { corners: "one" }), "RangeError", /moves 8/],
      [() => grid.distance(...ends, { within: NaN }), "RangeError", /within/],
      [() => grid.distances([[0, 0], [0, 1]], [0, 2]), "RangeError", /pair 1/],
      [() => grid.distances([[0, 0]], ends), "RangeError", /1 starts but 2/],
      [() => grid.paths(ends, ends, { errors: "skip", blocked: [9, 9] }), "RangeError", /blocked/],
      [() => grid.field([0, 0], { out: new Int32Array(8) }), "RangeError", /out/],
      [() => grid.field([0, 0], { moves: 8, corners: "one", dtype: "int32" }), "RangeError", /not whole/],
      [() => grid.field([]), "RangeError", /no sources/],
      [() => grid.distance([0, 0], [0, 2n]), "TypeError", /not 2n/],
      [() => grid.field(null, { initial: [[0]] }), "RangeError", /initial/],
      [() => grid.field(null, { initial: HOOK, values: 1 }), "TypeError", /values/],
      [() => grid.set_wall([[0, 0], [7, 7]]), "RangeError", /7,7/],
      [() => grid.set_cost([0, 0]), "TypeError", /cost/],
      [() => grid.verify([[0, 0], [0, 1]]), "RangeError", /step 1/],
      [() => grid.prepare({ budget: 1 }), "RangeError", /budget/],
      [() => grid.prepare({ moves: 6 }), "RangeError", /moves/],
    ]
  ) assert.throws(slip, { name, message }, String(slip));
  same(grid.walls, HOOK.flat());
  assert.equal(grid.distance(...ends), 6);
});

test("what has been freed throws", () => {
  const grid = new Grid({ walls: HOOK }), index = grid.prepare();
  grid.distance([0, 0], [0, 2]);
  grid.free();
  grid.free();
  index.free();
  assert.throws(() => grid.distance([0, 0], [0, 2]), /freed/);
  assert.throws(() => index.distance([0, 0], [0, 2]), /freed/);
});

test("many grids keep their answers while they share the solvers", () => {
  const grids = Array.from({ length: 100 }, (_, i) => new Grid({ shape: [1, i + 1] }));
  for (const moves of [4, 8, 4]) {
    grids.forEach((grid, i) => assert.equal(grid.distance([0, 0], [0, i], { moves }), i));
  }
});

test("grids that are dropped give their memory back", async () => {
  // Each takes 128 MB, and the module has 2 GB.
  for (let i = 0; i < 40; i++) {
    new Grid({ shape: [4000, 4000] }).set_cost([0, 0], 0.1);
    globalThis.gc();
    await setTimeout(1);
  }
  const kept = [];
  assert.throws(() => {
    while (kept.length < 40) kept[kept.push(new Grid({ shape: [4000, 4000] })) - 1].set_cost([0, 0], 0.1);
  }, /out of memory/);
  assert.ok(kept.length > 10);
  kept.forEach((grid) => grid.free());
  assert.equal(new Grid({ walls: HOOK }).distance([0, 0], [0, 2]), 6);
});
