/** Drawing hexagons a line at a time: within one, the sides are straight, as those of stretched pixels are. */
import type { Cell } from "../package/types.js";
import type { Camera } from "./camera.js";
import { RULE } from "./palette.js";
import { type Point, RADIUS } from "./tiling.js";

type Context = CanvasRenderingContext2D;
/** Smaller hexagons are drawn as bricks. */
const LEAST_POINTED_CELL = 8;

/** Adds the outline of so many hexagons of a line, from that one on, to the path. */
export function outlineHexagons(context: Context, camera: Camera, first: Cell, count: number): void {
  const { tiling, scale } = camera, [x, y] = camera.centreOf(...first);
  const corner = (half: number, side: number): Point => {
    const [right, down] = tiling.turned((half - 1) / 2, side * RADIUS * (half % 2 ? 1 : 0.5));
    return [x + right * scale, y + down * scale];
  };
  context.moveTo(...corner(0, -1));
  for (let half = 1; half <= 2 * count; half++) context.lineTo(...corner(half, -1));
  for (let half = 2 * count; half >= 0; half--) context.lineTo(...corner(half, 1));
  context.closePath();
}

/** `cells` has a pixel for each. */
export function drawHexagons(context: Context, camera: Camera, cells: CanvasImageSource): void {
  const { tiling, scale } = camera, { top, left, bottom, right } = camera.visible();
  const [first, firstLine] = tiling.turned(left, top),
    [count, lines] = tiling.turned(right - left, bottom - top);
  const isPointed = scale >= LEAST_POINTED_CELL;
  // Bricks overlap by a pixel, so that no seam shows.
  const thickness = isPointed ? 2 * RADIUS * scale : tiling.pitch * scale + 1;
  const [width, height] = tiling.turned(count * scale, thickness),
    back = tiling.turned(scale / 2, thickness / 2);
  for (let line = firstLine; line < firstLine + lines && count > 0; line++) {
    const [col, row] = tiling.turned(first, line), [x, y] = camera.centreOf(row, col);
    context.save();
    if (isPointed) {
      context.beginPath();
      outlineHexagons(context, camera, [row, col], count);
      context.clip();
    }
    context.drawImage(cells, col, row, ...tiling.turned(count, 1), x - back[0], y - back[1], width, height);
    context.restore();
    if (!isPointed) continue;
    Object.assign(context, { strokeStyle: RULE, lineWidth: 1 }).stroke();
    context.fillStyle = RULE;
    const side = tiling.turned(2, RADIUS * scale);
    for (let i = 1; i < count; i++) {
      const [right, down] = tiling.turned((i - 0.5) * scale, 0);
      context.fillRect(x + right - side[0] / 2, y + down - side[1] / 2, ...side);
    }
  }
}
