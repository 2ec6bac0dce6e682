/** A picture of the board with a pixel for each cell, of which only what changes is painted again. */
import { type Board, FLOOR, WALL } from "./board.js";
import type { Camera } from "./camera.js";
import { drawHexagons } from "./hexagons.js";
import { blend, QUEUED, RAMP, RULE, TAKEN } from "./palette.js";
import type { Scene } from "./scene.js";

/** Costs are shaded by their logarithm, up to the brush's most or the board's. */
const DEAREST_BRUSH = 20;
/** For smaller hexagons, half a cell is too little to see. */
const LEAST_SHOVED_CELL = 2;

export class CellPicture {
  pixels = new Uint32Array(1);
  private readonly context = document.createElement("canvas").getContext("2d")!;
  private image = new ImageData(1, 1);
  private shown?: Scene;
  private shadePerLog = 1;

  /** Says whether anything changed. */
  update(scene: Scene): boolean {
    const { board, search } = scene, shown = this.shown, changed = board.changed;
    this.shown = scene;
    board.changed = [];
    if (shown?.board !== board) this.resize(board);
    const isWhollyNew = shown?.board !== board || shown.theme !== scene.theme || shown.heat !== scene.heat ||
      shown.search?.lesson !== search?.lesson;
    let top = board.rows, bottom = 0, left = board.cols, right = 0;
    const paint = (place: number, pixel: number): void => {
      const row = Math.floor(place / board.cols), col = place - row * board.cols;
      top = Math.min(top, row), bottom = Math.max(bottom, row + 1);
      left = Math.min(left, col), right = Math.max(right, col + 1);
      this.pixels[place] = pixel;
    };
    if (isWhollyNew) {
      this.paintAll(scene);
      [top, bottom, left, right] = [0, board.rows, 0, board.cols];
    } else for (const place of changed) paint(place, this.groundPixel(scene, board.costs[place]));
    if (search) {
      const { lesson, moment } = search, { layerStarts } = lesson.trace;
      const before = isWhollyNew ? { taken: 0, queued: 0 } : shown.search!.moment;
      for (const edge of ["taken", "queued"] as const) {
        const first = Math.min(before[edge], moment[edge]), end = Math.max(before[edge], moment[edge]);
        for (let rank = first, layer = lesson.layerOf(first); rank < end; rank++) {
          if (rank >= layerStarts[layer + 1]) layer++;
          const later = rank < moment.queued ? QUEUED : scene.theme.floors[0];
          paint(
            lesson.placeOf(rank),
            rank < moment.taken ? TAKEN[255 * layer / layerStarts.length | 0] : later,
          );
        }
      }
    }
    if (bottom) this.context.putImageData(this.image, 0, 0, left, top, right - left, bottom - top);
    return bottom > 0;
  }

  draw(context: CanvasRenderingContext2D, camera: Camera): void {
    const { top, left, bottom, right } = camera.visible(), { scale } = camera;
    const cols = right - left,
      rows = bottom - top,
      [across, down] = camera.tiling.turned(1, camera.tiling.pitch);
    const x = camera.left + left * across * scale, y = camera.top + top * down * scale;
    // Without smoothing, cells of under two pixels would come out uneven, or not at all.
    context.imageSmoothingEnabled = scale * context.getTransform().a < 2 && scale !== 1;
    if (camera.tiling.hexagons && scale >= LEAST_SHOVED_CELL) {
      return drawHexagons(context, camera, this.context.canvas);
    }
    context.drawImage(
      this.context.canvas,
      left,
      top,
      cols,
      rows,
      x,
      y,
      cols * across * scale,
      rows * down * scale,
    );
    if (scale < 10) return;
    context.fillStyle = RULE;
    for (let row = 0; row <= rows; row++) context.fillRect(x, Math.round(y + row * scale), cols * scale, 1);
    for (let col = 0; col <= cols; col++) context.fillRect(Math.round(x + col * scale), y, 1, rows * scale);
  }

  private resize({ rows, cols, costs }: Board): void {
    Object.assign(this.context.canvas, { width: cols, height: rows });
    this.image = new ImageData(cols, rows);
    this.pixels = new Uint32Array(this.image.data.buffer);
    let dearest = DEAREST_BRUSH;
    for (const cost of costs) if (cost > dearest && cost !== WALL) dearest = cost;
    this.shadePerLog = 255 / Math.log(dearest);
  }

  private groundPixel({ theme }: Scene, cost: number): number {
    if (cost === WALL) return theme.wall;
    return theme.floors[cost <= FLOOR ? 0 : Math.min(255, Math.log(cost) * this.shadePerLog) | 0];
  }

  private paintAll(scene: Scene): void {
    const { board: { costs }, heat, theme } = scene, pixels = this.pixels;
    const distances = heat?.distances, shadePerStep = 255 / (heat?.farthest || 1);
    for (let place = 0; place < pixels.length; place++) {
      const distance = distances ? distances[place] : -1, cost = costs[place];
      if (distance < 0) pixels[place] = cost === WALL ? theme.wall : this.groundPixel(scene, cost);
      else if (cost <= FLOOR) pixels[place] = RAMP[distance * shadePerStep | 0];
      else pixels[place] = blend(RAMP[distance * shadePerStep | 0], this.groundPixel(scene, cost));
    }
  }
}
