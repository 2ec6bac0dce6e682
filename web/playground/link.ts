/** A link's fragment: the settings and the saved text, deflated, whose checksum shows any damage. */
import type { Board } from "./board.js";
import { MOST_BYTES, read, textOf } from "./files.js";
import { Refusal } from "./strings.js";
import { HEXAGONS, type Hexagons } from "./tiling.js";

declare const CompressionStream: new (format: string) => TransformStream<Uint8Array, Uint8Array>;
declare const DecompressionStream: typeof CompressionStream;

export interface Settings {
  moves: 4 | 8 | "any" | Hexagons;
  corners: "never" | "one" | "always";
  heat: boolean;
  waypoints: boolean;
}

export const PREFIX = "#maze=";
const SETTINGS = RegExp(`^(4|8|any|${HEXAGONS.join("|")}) (never|one|always) (true|false)( waypoints)?\n`);

export function movesNamed(name: string): Settings["moves"] {
  return (+name || name) as Settings["moves"];
}

function through(content: Blob, transform: TransformStream<Uint8Array, Uint8Array>): Promise<Blob> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (part, next) =>
      (size += part.length) > MOST_BYTES ? next.error(new RangeError()) : next.enqueue(part),
  });
  return new Response(content.stream().pipeThrough(transform).pipeThrough(limit)).blob();
}

export async function fragmentOf(
  board: Board,
  { moves, corners, heat, waypoints }: Settings,
): Promise<string> {
  const content = new Blob([`${moves} ${corners} ${heat}${waypoints ? " waypoints" : ""}\n`, textOf(board)]);
  const packed = new Uint8Array(
    await (await through(content, new CompressionStream("deflate"))).arrayBuffer(),
  );
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function readFragment(fragment: string): Promise<{ board: Board; settings: Settings }> {
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const content = await through(new Blob([packed]), new DecompressionStream("deflate"));
    const [line, moves, corners, heat, waypoints] = SETTINGS.exec(await content.slice(0, 64).text())!;
    const { board } = await read(content.slice(line.length));
    const settings = { moves: movesNamed(moves), corners, heat: heat === "true", waypoints: !!waypoints };
    return { board, settings: settings as Settings };
  } catch {
    throw new Refusal((words) => words.damagedLink);
  }
}
