/** A route as points no more than a cell apart, so that a polyline is clipped and drawn as steps are. */
import type { Route } from "../package/route.js";

/** As row, col, row, col and so on. */
export type Points = Int32Array | Float64Array;

/** A route is drawn again at each frame of a pan or a zoom. */
const known = new WeakMap<Float64Array, Points>();

function subdivided(polyline: Float64Array): Points {
  const points = [polyline[0], polyline[1]];
  for (let i = 2; i < polyline.length; i += 2) {
    const row = polyline[i - 2], col = polyline[i - 1];
    const down = polyline[i] - row, across = polyline[i + 1] - col;
    const parts = Math.ceil(Math.max(Math.abs(down), Math.abs(across)));
    for (let part = 1; part <= parts; part++) {
      points.push(row + down * part / parts, col + across * part / parts);
    }
  }
  return Float64Array.from(points);
}

export function pointsAlong(route: Route | null): Points {
  if (!route?.polyline) return route?.coordinates ?? new Int32Array();
  if (!known.has(route.polyline)) known.set(route.polyline, subdivided(route.polyline));
  return known.get(route.polyline)!;
}
