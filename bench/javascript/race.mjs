// Races the JavaScript package against the native command and PathFinding.js, with answers compared.
// In a folder where both packages are installed: node race.mjs BITMAZE_COMMAND MOVING_AI_MAP...
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import process from "node:process";
import { Grid } from "bitmaze";
import PF from "pathfinding";

const PAIRS = 1000, PEER_PAIRS = 12, FIELDS = 60, ROUNDS = 3;
const [command, ...maps] = process.argv.slice(2);

/** @param {() => unknown} work @returns {number} the least of a few times, in milliseconds */
function timed(work) {
  let least = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const began = performance.now();
    work();
    least = Math.min(least, performance.now() - began);
  }
  return least;
}

/** Cells of the largest region, the same on every run. @param {Grid} grid @returns {number[][]} */
function connectedCells(grid) {
  const labels = grid.regions(), sizes = [];
  for (const label of labels) if (label >= 0) sizes[label] = (sizes[label] ?? 0) + 1;
  const largest = sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b))), cells = [];
  for (let state = 1; cells.length < 2 * PAIRS;) {
    const at = (state = state * 48271 % 2147483647) % labels.length;
    if (labels[at] === largest) cells.push([Math.floor(at / grid.shape[1]), at % grid.shape[1]]);
  }
  return cells;
}

/** The command's time for a list, less that for its first line. @param {string[]} words @param {number[][][]} pairs */
function nativeTime(words, pairs) {
  const run = (count) => () =>
    execFileSync(command, [...words, "--threads=1", "--quiet"], {
      input: pairs.slice(0, count).map((pair) => pair.flat().join(" ") + "\n").join(""),
      stdio: ["pipe", "ignore", "inherit"],
    });
  return (timed(run(pairs.length)) - timed(run(1))) * pairs.length / (pairs.length - 1);
}

/** Its quicker finder, not counting the clone of the grid that each search needs. */
function peerTime(grid, walls, pairs, moves) {
  const map = new PF.Grid(walls);
  const options = {
    diagonalMovement: PF.DiagonalMovement[moves === 4 ? "Never" : "OnlyWhenNoObstacles"],
    heuristic: PF.Heuristic[moves === 4 ? "manhattan" : "octile"],
  };
  return Math.min(
    ...[new PF.AStarFinder(options), PF.JumpPointFinder(options)].map((finder) =>
      pairs.reduce((total, [start, target]) => {
        const clone = map.clone(), began = performance.now();
        const path = finder.findPath(start[1], start[0], target[1], target[0], clone),
          took = performance.now() - began;
        if (Math.abs(PF.Util.pathLength(path) - grid.distance(start, target, { moves })) > 1e-6) {
          throw new Error("the lengths differ");
        }
        return total + took;
      }, 0)
    ),
  );
}

/** @param {string} path @returns {number[]} ratios, in the order of the table */
function race(path) {
  const lines = readFileSync(path, "latin1").trim().split(/\r?\n/).slice(4);
  const walls = lines.map((line) => [...line].map((symbol) => +"@OTW".includes(symbol)));
  const grid = new Grid({ walls }),
    cells = connectedCells(grid),
    out = new Float64Array(walls.length * walls[0].length);
  const pairs = Array.from({ length: PAIRS }, (_, i) => cells.slice(2 * i, 2 * i + 2));
  const few = pairs.slice(0, PEER_PAIRS), sources = pairs.slice(0, FIELDS);
  return [4, 8].flatMap((moves) => {
    const rule = `--moves=${moves}`, room = moves === 4 ? new Int32Array(out.length) : out;
    const lengths = timed(() => pairs.forEach(([start, target]) => grid.distance(start, target, { moves })));
    const fields = timed(() => sources.forEach(([, source]) => grid.field(source, { moves, out: room })));
    const routes = timed(() => few.forEach(([start, target]) => grid.path(start, target, { moves }).cells));
    return [
      lengths / nativeTime(["batch", path, "-", rule, "--prepare=no"], pairs),
      fields / nativeTime(["field", path, "--each=-", "--as=npy", rule], sources),
      peerTime(grid, walls, few, moves) / routes,
    ];
  });
}

const row = (name, ratios) =>
  console.log(`| ${name} | ${ratios.map((ratio) => ratio.toFixed(ratio < 10 ? 2 : 0)).join(" | ")} |`);
console.log(
  "| Map | Pairs, times native | Fields, times native | Speed-up on PathFinding.js | With eight moves: pairs | fields | speed-up |",
);
const all = maps.map((path) => {
  const ratios = race(path);
  row(basename(path), ratios);
  return ratios;
});
row(
  "geometric mean",
  all[0].map((_, i) => Math.exp(all.reduce((sum, ratios) => sum + Math.log(ratios[i]), 0) / all.length)),
);
