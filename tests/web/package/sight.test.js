// Straight routes, lines of sight and the layer round walls, held to the native command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import { Grid } from "bitmaze";
import { randomFrom, same } from "./reference.js";

const ROWS = 40, COLS = 70, MAP = "sight-map.txt";
const PILLAR = [[0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]], ENDS = [[0, 0], [0, 4]];

function flagsOf(options) {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replaceAll("_", "-")}`;
    return value === true ? [flag] : [flag, String(value)];
  });
}

/** The lines that the command prints about the grid as it is now. */
function command(verb, grid, words, pairs = []) {
  const { walls } = grid, symbols = Array.from(walls, (wall, i) => ".#"[wall] + ((i + 1) % COLS ? "" : "\n"));
  writeFileSync(MAP, `${ROWS} ${COLS}\n${symbols.join("")}`);
  const input = pairs.map((pair) => `${pair.flat().join(" ")}\n`).join("");
  return execFileSync(process.env.BITMAZE, [verb, MAP, ...words], { input, encoding: "utf8" }).trim().split(
    "\n",
  );
}

/** The command prints eight decimals. */
function asPrinted(found, printed) {
  assert.equal(found.length, printed.length);
  found.forEach((number, i) =>
    assert.ok(Math.abs(number - printed[i]) < 1e-8, `${number} is not ${printed[i]}`)
  );
}

/** One grid, with more walls each time, and pairs of cells that are well clear of them. */
function* editedWorlds(seed) {
  const random = randomFrom(seed), grid = new Grid({ shape: [ROWS, COLS] });
  for (let round = 0; round < 3; round++) {
    for (let block = 0; block < 12; block++) {
      grid.set_wall({ corner: [random(ROWS - 6), random(COLS - 6)], shape: [1 + random(6), 1 + random(6)] });
    }
    const room = grid.field_to_walls();
    const cells = Array.from({ length: 60 }, () => [random(ROWS), random(COLS)])
      .filter(([row, col]) => room[row * COLS + col] > 2);
    assert.ok(cells.length > 10);
    yield [grid, cells.slice(1).map((cell, i) => [cells[i], cell])];
  }
}

for (
  const [seed, options] of [
    { moves: "any" },
    { moves: "any", clearance: 1.5 },
    { waypoints: true },
    { fewest_turns: true },
    { moves: 8, fewest_turns: true, waypoints: true },
    { clearance: 2 },
    { moves: 8, clearance: 1, inflate: 5, waypoints: true },
    { inflate: 4, inflate_decay: 0.5, inflate_weight: 7 },
  ].entries()
) {
  test(`routes with ${JSON.stringify(options)} are the command's, through edits`, () => {
    for (const [grid, pairs] of editedWorlds(seed)) {
      const answers = command("batch", grid, ["-", "--json", "--path", ...flagsOf(options)], pairs)
        .map((line) => JSON.parse(line));
      const [starts, targets] = [0, 1].map((end) => pairs.map((pair) => pair[end]));
      const lengths = answers.map((answer) => answer.path ? answer.length : -1);
      asPrinted(grid.distances(starts, targets, options), lengths);
      asPrinted(pairs.map((pair) => grid.distance(...pair, options) ?? -1), lengths);
      const routes = answers.map((answer) => answer.path ?? undefined);
      same(grid.paths(starts, targets, options).map((route) => route?.path), routes);
      same(pairs.map((pair) => grid.path(...pair, options)?.path), routes);
    }
  });
}

test("sight and fields are the command's, through edits", () => {
  const numbers = (lines) => lines.join().split(",").map(Number);
  for (const [grid, pairs] of editedWorlds(20)) {
    for (const options of [{}, { clearance: 2 }]) {
      const seen = pairs.map((pair) => grid.in_sight(...pair, options) ? "yes" : "no");
      same(seen, command("sight", grid, ["-", ...flagsOf(options)], pairs));
    }
    asPrinted(grid.field_to_walls(), numbers(command("field", grid, ["--to-walls"])));
    const [[from]] = pairs, rules = { clearance: 1, inflate: 3 };
    asPrinted(grid.field(from, rules), numbers(command("field", grid, flagsOf({ from, ...rules }))));
  }
});

test("a polyline has the ends and the bends", () => {
  const grid = new Grid({ walls: PILLAR }), route = grid.path(...ENDS, { moves: "any" });
  same(route.polyline, [0, 0, 1.5, 1.5, 1.5, 2.5, 0, 4]);
  same([route.start, route.target, route.steps], [...ENDS, 3]);
  for (const form of [route.path, route.polyline]) {
    asPrinted([grid.verify(form, { moves: "any" })], [route.cost]);
  }
  asPrinted(grid.matrix(ENDS, null, { moves: "any" }), [0, route.cost, route.cost, 0]);
  const taut = grid.field_path(grid.field(ENDS[0]), { target: ENDS[1], waypoints: true });
  same(taut.polyline, [0, 0, 2, 2, 0, 4]);
  for (const line of [route, taut]) {
    assert.throws(() => line.cells, { name: "RangeError", message: /no steps/ });
    assert.throws(() => line.coordinates, { name: "RangeError", message: /no steps/ });
    same(JSON.parse(JSON.stringify(line)).path, line.path);
  }
  const steps = grid.path(...ENDS);
  assert.equal(steps.polyline, null);
  assert.equal(steps.path, steps.cells);
});

test("nothing keeps clear of a soft wall", () => {
  const grid = new Grid({ shape: [2, 3] }), out = new Float32Array(6);
  grid.set_wall([0, 0], true, { soft: true });
  grid.set_cost([0, 1], Infinity, { soft: true });
  same([[0, 0], [0, 1], [0, 2]].map((cell) => grid.is_soft(cell)), [true, true, false]);
  assert.equal(grid.field_to_walls({ out }), out);
  same(out, Array(6).fill(Infinity));
  assert.equal(grid.distance([1, 0], [1, 2], { clearance: 1 }), 2);
  grid.set_wall([0, 1]);
  assert.equal(grid.distance([1, 0], [1, 2], { clearance: 1 }), null);
  assert.ok(grid.field_to_walls({ dtype: "float32" }) instanceof Float32Array);
});

test("what does not go together says so", () => {
  const grid = new Grid({ walls: PILLAR }), any = { moves: "any" };
  for (
    const [slip, name, message] of [
      [() => new Grid({ costs: [[1, 2]] }).path([0, 0], [0, 1], any), "RangeError", /no costs.*waypoints/],
      [() => grid.field(ENDS[0], any), "RangeError", /steps/],
      [() => grid.flow(ENDS[0], any), "RangeError", /steps/],
      [() => grid.path(...ENDS, { ...any, fewest_turns: true }), "RangeError", /fewest_turns/],
      [() => grid.path(...ENDS, { waypoints: 1 }), "TypeError", /waypoints/],
      [() => grid.field(ENDS[0], { waypoints: true }), "TypeError", /waypoints/],
      [() => grid.path(...ENDS, { clearance: -1 }), "RangeError", /clearance/],
      [() => grid.path(...ENDS, { inflate_decay: 1 }), "RangeError", /need inflate/],
      [() => grid.path(...ENDS, { inflate: 2, inflate_weight: 0 }), "RangeError", /above 0/],
      [() => grid.verify(ENDS, any), "RangeError", /wall/],
      [() => grid.verify([[0, 0], [0.25, 1]], any), "RangeError", /whole or a half/],
      [() => grid.verify([[0, 0, 0]], any), "TypeError", /two numbers/],
      [() => grid.in_sight([0, 0], [3, 0]), "RangeError", /off the map/],
      [() => grid.field_to_walls({ dtype: "int32" }), "RangeError", /dtype/],
      [() => grid.field_to_walls({ out: new Int32Array(15) }), "RangeError", /float/],
    ]
  ) assert.throws(slip, { name, message }, String(slip));
});
