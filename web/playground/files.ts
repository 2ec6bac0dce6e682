/** Reading a board from a file, and writing it as text. */
import type { Cell } from "../package/types.js";
import { Board, WALL } from "./board.js";
import { checkSize, load, type ReadOptions } from "./mazes.js";
import { type Message, Refusal } from "./strings.js";

export interface Reading {
  board: Board;
  notes: Message[];
}

export const MOST_BYTES = 256 << 20;
/** The title of a saved table, which the library skips: the command that solves it. */
const COMMAND = /^bitmaze --costs((?: --(?:from|to) \d+,\d+)+)\r?\n/;

/** As a binary PPM; or nothing, if the browser knows no such picture. */
async function pixelsOf(file: Blob): Promise<Uint8Array | undefined> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => undefined);
  if (!bitmap) return undefined;
  const { width, height } = bitmap;
  checkSize([height, width]);
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const { data } = context.getImageData(0, 0, width, height);
  const header = new TextEncoder().encode(`P6\n${width} ${height}\n255\n`);
  const picture = new Uint8Array(header.length + 3 * width * height);
  picture.set(header);
  for (let from = 0, to = header.length; from < data.length; from++) {
    if (from % 4 < 3) picture[to++] = data[from];
  }
  return picture;
}

function endsOfCommand(flags: string, name: string): Cell[] {
  return [...flags.matchAll(RegExp(`--${name} (\\d+),(\\d+)`, "g"))].map(([, row, col]) => [+row, +col]);
}

export async function read(file: Blob, options: ReadOptions = {}): Promise<Reading> {
  if (file.size > MOST_BYTES) throw new Refusal((words) => words.fileTooLarge(MOST_BYTES >> 20));
  const picture = await pixelsOf(file), content = picture ?? new Uint8Array(await file.arrayBuffer());
  if (!picture && /^image\/(png|jpeg|gif|webp|bmp)/.test(file.type)) {
    throw new Refusal((words) => words.badPicture);
  }
  const flags = COMMAND.exec(
    new TextDecoder().decode(content.subarray(0, Math.max(0, content.indexOf(10) + 1))),
  )?.[1];
  const maze = load(content, flags ? { ...options, costs: true } : options), notes: Message[] = [];
  if (flags) [maze.starts, maze.targets] = [endsOfCommand(flags, "from"), endsOfCommand(flags, "to")];
  const { starts, targets, shape } = maze;
  let board: Board;
  try {
    if ([...starts, ...targets].some(([row, col]) => row >= shape[0] || col >= shape[1])) {
      throw new RangeError();
    }
    board = new Board(maze);
  } catch {
    throw new Refusal((words) => words.noFloor);
  }
  if (maze.notes) notes.push(() => maze.notes);
  if (!starts.length || !targets.length) notes.push((words) => words.placedEnds, () => maze.whyNoEnds);
  if (starts.length > 1 || targets.length > 1) {
    notes.push((words) => words.manyEnds(starts.length, targets.length));
  }
  if (maze.hasMore) notes.push((words) => words.moreMazes);
  return { board, notes };
}

/** The classic form where that can hold the board; otherwise a table of costs under its command. */
export function textOf(board: Board): string {
  const { rows, cols, costs, ends: { starts, targets } } = board;
  const isClassic = !board.hasCosts && starts.length === 1 && !targets.includes(starts[0]);
  const marks = new Map([[starts[0], "S"], ...targets.map((place): [number, string] => [place, "T"])]);
  const symbol = (cost: number, place: number): string =>
    cost === WALL ? "#" : isClassic ? marks.get(place) ?? "." : String(cost);
  const lines = Array.from({ length: rows }, (_, row) => {
    const cells = Array.from(
      costs.subarray(row * cols, (row + 1) * cols),
      (cost, col) => symbol(cost, row * cols + col),
    );
    // With no comma, each digit would be a cell.
    return isClassic ? cells.join("") : cells.join() + (cols === 1 ? "," : "");
  });
  const flags = [
    ...board.cellsOf("starts").map((cell) => `--from ${cell}`),
    ...board.cellsOf("targets").map((cell) => `--to ${cell}`),
  ];
  return [isClassic ? `${rows} ${cols}` : `bitmaze --costs ${flags.join(" ")}`, ...lines, ""].join("\n");
}
