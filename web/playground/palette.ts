/** The colours of src/write/palette.h, and their twins for the dark. A pixel is as ImageData holds it. */
type Rgb = readonly number[];

export const ROUTE = "#f0542c", START = "#009e73", TARGET = "#6c34c8", HALO = "#fff", INK = "#232b3e";
export const CURSOR = "#1a6ff0", RULE = "#8089a024";

function pixel([red, green, blue]: Rgb): number {
  return (255 << 24 | blue << 16 | green << 8 | red) >>> 0;
}

export function css(pixel: number): string {
  return `rgb(${pixel & 255},${pixel >> 8 & 255},${pixel >> 16 & 255})`;
}

export function blend(one: number, other: number): number {
  return (one & other) + ((one ^ other) >>> 1 & 0x7f7f7f7f);
}

function scale(colourAt: (share: number) => Rgb): Uint32Array {
  return Uint32Array.from({ length: 256 }, (_, i) => pixel(colourAt(i / 255)));
}

function between(from: Rgb, to: Rgb): Uint32Array {
  return scale((share) => from.map((part, i) => Math.round(part + (to[i] - part) * share)));
}

function encoded(light: number): number {
  light = Math.min(Math.max(light, 0), 1);
  return Math.round(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055));
}

/** From near to far, as bmz_ramp has it: an arc through Björn Ottosson's OKLab space. */
export const RAMP = scale((share) => {
  const hue = 1.72 + 3.4 * share, chroma = 0.108 + 0.2 * (share - 0.57) ** 2;
  const lightness = 0.91 - 0.48 * share, a = chroma * Math.cos(hue), b = chroma * Math.sin(hue);
  const l = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3;
  const m = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3;
  const s = (lightness - 0.0894841775 * a - 1.291485548 * b) ** 3;
  return [
    4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
    -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
    -0.0041960863 * l - 0.7034186147 * m + 1.707614701 * s,
  ].map(encoded);
});

export const ROUTE_PIXEL = pixel([240, 84, 44]), QUEUED = pixel([255, 200, 61]);
/** Cells that have left the queue, by layer. */
export const TAKEN = between([205, 232, 248], [104, 172, 232]);

export interface Theme {
  wall: number;
  /** From plain floor to the dearest. */
  floors: Uint32Array;
}

export const LIGHT: Theme = { wall: pixel([35, 43, 62]), floors: between([248, 245, 237], [158, 140, 104]) };
export const DARK: Theme = { wall: pixel([8, 11, 19]), floors: between([62, 72, 98], [150, 116, 58]) };

export function inkOn(pixel: number): string {
  return 0.3 * (pixel & 255) + 0.59 * (pixel >> 8 & 255) + 0.11 * (pixel >> 16 & 255) > 135 ? INK : HALO;
}
