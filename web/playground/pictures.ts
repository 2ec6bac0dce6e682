/** Pictures that the browser decodes, in a form that the library reads. */
import { checkSize, type ReadOptions } from "./mazes.js";
import { Refusal } from "./strings.js";

const PNG_DEPTH_AT = 24, PNG_COLOUR_TYPE_AT = 25, PNG_PALETTE = 3;

/** The browser scales the levels of such a PNG to 8 bits. */
async function isRescaled(file: Blob): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, PNG_COLOUR_TYPE_AT + 1).arrayBuffer());
  const isPng = String.fromCharCode(...head.subarray(0, 4)) === "\x89PNG";
  return isPng && head[PNG_DEPTH_AT] !== 8 && head[PNG_COLOUR_TYPE_AT] !== PNG_PALETTE;
}

/** As in the library, what is transparent is floor; and if that leaves no contrast, what is opaque is wall. */
function flatten(rgba: Uint8ClampedArray, floor: number, rgb: Uint8Array): void {
  let isAllFloor = true, hasClear = false;
  for (let from = 0, to = 0; from < rgba.length; from += 4) {
    const opacity = rgba[from + 3] / 255;
    hasClear ||= opacity < 0.5;
    for (let channel = 0; channel < 3; channel++, to++) {
      rgb[to] = Math.round(floor + (rgba[from + channel] - floor) * opacity);
      isAllFloor &&= rgb[to] === floor;
    }
  }
  if (!isAllFloor || !hasClear) return;
  for (let i = 0; i < rgb.length; i++) rgb[i] = Math.abs(floor - rgba[4 * Math.floor(i / 3) + 3]);
}

/** As a binary PPM; or nothing, if the browser knows no such picture. */
export async function decodePicture(file: Blob, options: ReadOptions): Promise<Uint8Array | undefined> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => undefined);
  if (!bitmap) return undefined;
  const { width, height } = bitmap;
  checkSize([height, width]);
  if (options.costs && await isRescaled(file)) throw new Refusal((words) => words.costsNeedEightBits);
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const header = new TextEncoder().encode(`P6\n${width} ${height}\n255\n`);
  const picture = new Uint8Array(header.length + 3 * width * height);
  picture.set(header);
  const floor = options.walls === "light" ? 0 : 255;
  flatten(context.getImageData(0, 0, width, height).data, floor, picture.subarray(header.length));
  return picture;
}
