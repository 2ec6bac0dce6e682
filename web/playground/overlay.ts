/** What lies over the cells: the route, numbers, arrows, ends and the cursor. */
import type { Cell } from "../package/types.js";
import { type Board, isCostly } from "./board.js";
import type { Camera } from "./camera.js";
import { clamp } from "./dom.js";
import { outlineHexagons } from "./hexagons.js";
import { CURSOR, HALO, INK, inkOn, ROUTE, ROUTE_PIXEL, START, TARGET } from "./palette.js";
import { type Points, pointsAlong } from "./points.js";
import type { Scene } from "./scene.js";

type Context = CanvasRenderingContext2D;
export const LEAST_LABELLED_CELL = 19;
const LEAST_STROKED_CELL = 5, MOST_STROKED_STEPS = 3000, LEAST_FRAME = 6;
let dots = new ImageData(1, 1);

export function markRadius({ scale }: Camera): number {
  return Math.max(8, 0.42 * scale);
}

/** A stroke of many thousand bends takes many frames. A dot on each cell looks the same, and misses none. */
function dotRoute(context: Context, camera: Camera, route: Points): void {
  const { width, height } = context.canvas, density = context.getTransform().a;
  if (dots.width !== width || dots.height !== height) dots = new ImageData(width, height);
  const pixels = new Uint32Array(dots.data.buffer).fill(0);
  const side = Math.max(2, Math.ceil(camera.scale * density));
  const step = camera.scale * density, { tiling } = camera;
  const firstX = camera.left * density + (1 - side) / 2, firstY = camera.top * density + (1 - side) / 2;
  for (let i = 0; i < route.length; i += 2) {
    const row = route[i], col = route[i + 1];
    const left = firstX + tiling.x(row, col) * step | 0, top = firstY + tiling.y(row, col) * step | 0;
    for (let y = Math.max(top, 0); y < top + side && y < height; y++) {
      for (let x = Math.max(left, 0); x < left + side && x < width; x++) pixels[y * width + x] = ROUTE_PIXEL;
    }
  }
  context.putImageData(dots, 0, 0);
}

function strokeRoute(context: Context, camera: Camera, route: Points, hasLabels: boolean): void {
  const { top, left, bottom, right } = camera.visible();
  context.beginPath();
  for (let i = 0, isDown = false; i < route.length; i += 2) {
    const row = route[i], col = route[i + 1];
    const isNear = row >= top - 1 && row <= bottom && col >= left - 1 && col <= right;
    if (isNear) context[isDown ? "lineTo" : "moveTo"](...camera.centreOf(row, col));
    isDown = isNear;
  }
  // A number on the route is written within it.
  const width = hasLabels ? 0.62 * camera.scale : Math.max(2.5, 0.32 * camera.scale);
  Object.assign(context, { lineWidth: width, strokeStyle: hasLabels ? "#ff9b78" : ROUTE }).stroke();
}

function visiblePlaces(camera: Camera, { cols }: Board, route: Points): Set<number> {
  const { top, left, bottom, right } = camera.visible(), places = new Set<number>();
  for (let i = 0; i < route.length; i += 2) {
    const row = Math.round(route[i]), col = Math.round(route[i + 1]);
    if (row >= top && row < bottom && col >= left && col < right) places.add(row * cols + col);
  }
  return places;
}

function drawArrow(context: Context, camera: Camera, [row, col]: Cell, to: Cell): void {
  const down = to[0] - row, across = to[1] - col, size = 0.1 * camera.scale;
  const [x, y] = camera.centreOf(row + 0.58 * down, col + 0.58 * across);
  context.beginPath();
  context.moveTo(x, y);
  for (const side of [1, -1]) {
    context.lineTo(x - size * (1.7 * across + side * down), y - size * (1.7 * down + side * across));
  }
  context.fill();
}

/** `onRoute` has the places whose numbers are written on the route's colour. */
function drawLabels(
  context: Context,
  camera: Camera,
  scene: Scene,
  pixels: Uint32Array,
  onRoute: Set<number>,
): void {
  const { top, left, bottom, right } = camera.visible(), { board, heat, search } = scene;
  context.font = `600 ${Math.max(9, Math.round(0.36 * camera.scale))}px system-ui, sans-serif`;
  context.textAlign = "center", context.textBaseline = "middle";
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const place = board.placeOf([row, col]), rank = search?.lesson.ranks[place] ?? -1;
      let label = heat ? heat.distances[place] : isCostly(board.costs[place]) ? board.costs[place] : -1;
      context.fillStyle = onRoute.has(place) ? INK : inkOn(pixels[place]);
      if (search && rank >= 0 && rank < search.moment.noted) {
        label = search.lesson.layerOf(rank);
        const parent = search.lesson.parentOf(rank);
        if (parent) drawArrow(context, camera, [row, col], parent);
      }
      if (label < 0) continue;
      const text = String(label < 10 ? +label.toPrecision(2) : Math.round(label));
      const [x, y] = camera.centreOf(row, col);
      context.fillText(text, x, y + 1, 0.8 * camera.scale);
    }
  }
}

function drawMark(context: Context, camera: Camera, [row, col]: Cell, rings: [string, number][]): void {
  for (const [colour, share] of rings) {
    context.beginPath();
    context.arc(...camera.centreOf(row, col), share * markRadius(camera), 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  }
}

function drawFrame(context: Context, camera: Camera, [row, col]: Cell, colour: string, width = 1): void {
  context.beginPath();
  if (camera.tiling.hexagons && camera.scale >= LEAST_FRAME) {
    for (let line = 0, back = width >> 1; line < width; line++) {
      const [right, down] = camera.tiling.turned(-back, line - back);
      outlineHexagons(context, camera, [row + down, col + right], width);
    }
  } else {
    const side = Math.max(LEAST_FRAME, width * camera.scale), shift = width % 2 ? 0 : 0.5;
    const [x, y] = camera.centreOf(row - shift, col - shift);
    context.rect(x - side / 2, y - side / 2, side, side);
  }
  const lineWidth = clamp(camera.scale / 10, 1.5, 3.5);
  Object.assign(context, { strokeStyle: HALO, lineWidth: lineWidth + 2 }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth }).stroke();
}

/** The context must be clear. `pixels` are the colours of the cells. */
export function drawOverlay(context: Context, camera: Camera, scene: Scene, pixels: Uint32Array): void {
  const { board, search, cursor } = scene, hasLabels = camera.scale >= LEAST_LABELLED_CELL;
  context.lineJoin = context.lineCap = "round";
  const whole = pointsAlong(search ? search.lesson.trace.route : scene.route);
  const route = search ? whole.subarray(whole.length - 2 * search.moment.walked) : whole;
  if (camera.scale < LEAST_STROKED_CELL && route.length > 2 * MOST_STROKED_STEPS) {
    dotRoute(context, camera, route);
  } else strokeRoute(context, camera, route, hasLabels && !!(search ?? scene.heat));
  if (hasLabels) drawLabels(context, camera, scene, pixels, visiblePlaces(camera, board, route));
  for (const cell of board.cellsOf("starts")) drawMark(context, camera, cell, [[HALO, 1.2], [START, 1]]);
  for (const cell of board.cellsOf("targets")) {
    drawMark(context, camera, cell, [[HALO, 1.2], [TARGET, 1], [HALO, 0.62], [TARGET, 0.34]]);
  }
  if (search?.moment.cell) drawFrame(context, camera, search.moment.cell, INK);
  if (search?.moment.neighbour) drawFrame(context, camera, search.moment.neighbour.cell, ROUTE);
  if (cursor) drawFrame(context, camera, cursor.cell, CURSOR, cursor.width);
}
