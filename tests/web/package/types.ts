import { type Cell, Grid, type Index, type Route } from "bitmaze";

const grid = new Grid({ walls: [[0, 1, 0], [0, 1, 0], [0, 0, 0]] });
const start = [0, 0], index: Index = grid.prepare();
export const length: number | null = grid.distance(start, [0, 2], { moves: 8, blocked: [[1, 0]] });
export const route: Route | null = new Grid({ costs: new Float32Array(4), shape: [2, 2] }).path([0, 0], [
  1,
  1,
]);
export const step: Cell | null = index.first_step([0, 0], new Int32Array([0, 2]));
export const far: number = grid.field([0, 0])[2];
export const bends: Float64Array | null = grid.path([0, 0], [0, 2], { moves: "any", clearance: 1 })!.polyline;
export const checked: number = grid.verify(bends!, { moves: "any" });

// @ts-expect-error: a field has no waypoints.
grid.field([0, 0], { waypoints: true });
// @ts-expect-error: there may be no path.
export const certain: number = grid.distance([0, 0], [0, 2]);
// @ts-expect-error: there are four moves, eight, or any angle.
grid.distance([0, 0], [0, 2], { moves: 6 });
// @ts-expect-error: this is no option.
grid.path([0, 0], [0, 2], { allowDiagonal: true });
// @ts-expect-error: the insides are hidden.
grid.handle;
// @ts-expect-error: only a search makes a route.
new (await import("bitmaze")).Route();
