/** Joins the parts. Whatever happens between two frames costs one search and one drawing. */
import type { Route } from "../package/route.js";
import type { Rules } from "../package/types.js";
import { Board, isCostly, WALL } from "./board.js";
import { Camera, MARGIN } from "./camera.js";
import { choose, chosen, clamp, download, element, field, make, onClick, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { textOf } from "./files.js";
import { BoardInput, ZOOM_STEP } from "./input.js";
import { Lesson } from "./lesson.js";
import { fragmentOf, movesNamed, PREFIX, readFragment, type Settings } from "./link.js";
import { checkSize, generate, type KINDS } from "./mazes.js";
import { complain, notify, translateNotice } from "./notice.js";
import { acceptMazes } from "./opening.js";
import { LEAST_LABELLED_CELL } from "./overlay.js";
import { css, DARK, LIGHT, RAMP } from "./palette.js";
import { Player } from "./player.js";
import type { Scene } from "./scene.js";
import { HeatMap, routeOn, timeSearch } from "./searches.js";
import { Stage } from "./stage.js";
import { isChinese, setChinese, words } from "./strings.js";
import { isHexagonal, Tiling } from "./tiling.js";

const QUIET_MILLISECONDS = 300, REST_MILLISECONDS = 120, LONGEST_SAFE_LINK = 8000;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let isDark = prefersDark.matches, isStale = true, isFrameDue = false, timer = 0;
/** Whether a drag has paused for long enough to let a slow heat map catch up. */
let isResting = false, restTimer = 0;

// The words take up room, so they come before the first maze, which is as large as still shows its numbers.
translate();
const firstShape = [
  labelledCellsIn(element("stage").clientHeight, 19),
  labelledCellsIn(element("stage").clientWidth, 29),
];
const editor = new Editor(new Board(generate("braided", firstShape[0], firstShape[1], 7n)), searchAgain);
const camera = new Camera(editor.board), stage = new Stage(camera), player = new Player(redraw);
const input = new BoardInput(editor, camera, redraw), heatMap = new HeatMap();
let scene: Scene = { board: editor.board, theme: LIGHT, route: null };

/** An odd number, as a maze with an outer wall needs. */
function labelledCellsIn(pixels: number, most: number): number {
  return clamp(Math.floor((pixels - 2 * MARGIN) / LEAST_LABELLED_CELL) - 1 | 1, 7, most);
}

function redraw(): void {
  if (!isFrameDue) requestAnimationFrame(drawFrame);
  isFrameDue = true;
}

function searchAgain(): void {
  isStale = true;
  redraw();
}

function settings(): Settings {
  return {
    moves: movesNamed(chosen("moves") === "hex" ? field("hexagons").value : chosen("moves")),
    corners: field("corners").value,
    heat: field("heat").checked,
    waypoints: field("waypoints").checked,
  } as Settings;
}

function duration(milliseconds: number): string {
  const [amount, unit] = milliseconds < 1 ? [1000 * milliseconds, "µs"] : [milliseconds, "ms"];
  return `${+amount.toPrecision(2)} ${unit}`;
}

function showAnswer(route: Route | null, isRefused: boolean): void {
  const none = isRefused ? words().notWithMud : words().noRoute;
  setText("answer", route ? words()[route.polyline ? "segments" : "steps"](route.steps) : none);
  const hasLength = route && (route.polyline || route.cost !== route.steps);
  setText("length", hasLength ? words().length(+route.cost.toPrecision(8)) : "");
  element("answer").classList.toggle("none", !route);
}

function search(): void {
  const { board } = editor,
    { moves, corners, heat, waypoints } = settings(),
    rules = (moves === 8 ? { moves, corners } : { moves }) as Rules;
  const hexagons = isHexagonal(moves) ? moves : undefined;
  const isLesson = chosen("mode") === "lesson", isClassic = moves === 4 && !board.hasCosts;
  const isAnyAngle = moves === "any", isRefused = isAnyAngle && board.hasCosts;
  const options = { ...rules, waypoints: waypoints && !isAnyAngle && !hexagons && !isLesson };
  if (hexagons !== camera.tiling.hexagons) {
    camera.tiling = new Tiling(hexagons);
    camera.fit();
  }
  if (board !== scene.board) {
    camera.fit(board);
    player.seek(0);
  }
  // If a search fails, no answer is better than the last one.
  scene = { ...scene, board, route: null, heat: undefined };
  player.load(isLesson && isClassic ? new Lesson(board) : undefined);
  setText("answer", "…");
  const route = scene.route = isRefused ? null : routeOn(board, options);
  if (heat && !isLesson && !isAnyAngle) scene.heat = heatMap.on(board, rules, input.isPressed && !isResting);
  isResting = false;
  clearTimeout(restTimer);
  if (scene.heat && heatMap.isBehind) {
    restTimer = setTimeout(() => (isResting = true, searchAgain()), REST_MILLISECONDS);
  }
  showAnswer(route, isRefused);
  setText("size", `${board.rows} × ${board.cols}`);
  setText("farthest", String(+(scene.heat?.farthest ?? 0).toPrecision(6)));
  element("explore").hidden = isLesson;
  element("lesson").hidden = !player.lesson;
  element("not-classic").hidden = !isLesson || isClassic;
  element("legend").hidden = !scene.heat;
  element("corner-rule").hidden = moves !== 8;
  element("any-angle-limits").hidden = !isAnyAngle;
  element("hexagon-rule").hidden = element("hexagon-limits").hidden = !hexagons;
  field("heat").disabled = isAnyAngle;
  field("waypoints").disabled = isAnyAngle || !!hexagons;
  element("mud-at-any-angle").hidden = !isRefused;
  element("times").hidden = isRefused;
  element("classic").hidden = !isClassic;
  element("times").classList.add("stale");
  clearTimeout(timer);
  if (isRefused) return;
  timer = setTimeout(function showTimes(): void {
    // Timing takes some frames, which a drag would miss.
    if (input.isPressed) return void (timer = setTimeout(showTimes, QUIET_MILLISECONDS));
    setText("tuned-time", duration(timeSearch(board, options)));
    if (isClassic) setText("classic-time", duration(timeSearch(board, { method: "queue" })));
    element("times").classList.remove("stale");
  }, QUIET_MILLISECONDS);
}

function describeCursor({ board, cursor }: Scene): string {
  if (!cursor) return "";
  const place = board.placeOf(cursor.cell), cost = board.costs[place];
  const kind = board.endAt(place) ?? (cost === WALL ? "wall" : "floor");
  return `${cursor.cell} ${words()[kind]}` + (isCostly(cost) ? ` · ${words().cost} ${cost}` : "");
}

function drawFrame(): void {
  isFrameDue = false;
  try {
    if (isStale) search();
  } catch (error) {
    complain(error);
  }
  isStale = false;
  const { lesson } = player, moment = lesson && player.show(lesson, scene.board);
  const theme = isDark ? DARK : LIGHT;
  scene = { ...scene, theme, cursor: input.cursor, search: moment && { lesson, moment } };
  stage.draw(scene);
  setText("readout", describeCursor(scene));
  field("undo").disabled = !editor.past.length;
  field("redo").disabled = !editor.future.length;
  element("mud-cost").hidden = chosen("tool") !== "mud";
  setText("cost-value", field("cost").value);
  setText("brush-value", field("brush").value);
}

function translate(): void {
  const table = words() as unknown as Record<string, string>;
  document.documentElement.lang = isChinese() ? "zh-CN" : "en";
  document.querySelectorAll<HTMLElement>("[data-text]").forEach((each) =>
    each.textContent = table[each.dataset.text!]
  );
  document.querySelectorAll<HTMLElement>("[data-label]").forEach((each) => {
    each.setAttribute("aria-label", table[each.dataset.label!]);
    if (each.matches("button")) each.title = table[each.dataset.label!];
  });
  element("code").replaceChildren(...words().code.map((line) => make("li", line)));
  element("keys").replaceChildren(
    ...words().keyList.flatMap(([key, does]) => [make("dt", key), make("dd", does)]),
  );
  translateNotice();
  searchAgain();
}

function setDark(dark: boolean): void {
  isDark = dark;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  redraw();
}

function makeMaze(): void {
  const kind = field("kind").value as typeof KINDS[number] | "empty";
  const rows = +field("rows").value, cols = +field("cols").value;
  const seed = crypto.getRandomValues(new Uint32Array(1))[0];
  checkSize([rows, cols]);
  editor.replace(
    kind === "empty" ? Board.empty(rows, cols) : new Board(generate(kind, rows, cols, BigInt(seed))),
  );
  notify([]);
}

async function share(): Promise<void> {
  const link = location.href.split("#")[0] + await fragmentOf(editor.board, settings());
  history.replaceState(null, "", link);
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  notify([
    (words) => isCopied ? words.copied : words.copyYourself,
    (words) => link.length > LONGEST_SAFE_LINK ? words.longLink(link.length) : "",
    (words) => location.protocol === "file:" ? words.localLink : "",
  ]);
}

async function followLink(): Promise<void> {
  if (!location.hash.startsWith(PREFIX)) return;
  const { board, settings } = await readFragment(location.hash);
  choose("moves", isHexagonal(settings.moves) ? "hex" : settings.moves);
  if (isHexagonal(settings.moves)) field("hexagons").value = settings.moves;
  field("corners").value = settings.corners;
  field("heat").checked = settings.heat;
  field("waypoints").checked = settings.waypoints;
  editor.replace(board);
  notify([]);
}

/** Runs it, tells the user if it fails, and draws. */
function attempt(act: () => unknown): void {
  (async () => await act())().catch(complain).finally(redraw);
}

const ACTIONS: Record<string, () => unknown> = {
  undo: () => editor.undo(),
  redo: () => editor.redo(),
  "zoom-in": () => camera.zoom(ZOOM_STEP),
  "zoom-out": () => camera.zoom(1 / ZOOM_STEP),
  fit: () => camera.fit(),
  language: () => (setChinese(!isChinese()), translate()),
  theme: () => setDark(!isDark),
  dismiss: () => notify([]),
  share,
  "save-text": () => download("maze.txt", new Blob([textOf(editor.board)], { type: "text/plain" })),
  "save-png": async () => download("maze.png", await stage.png(scene)),
  "make-classic": () => (choose("moves", 4), editor.clearCosts(), searchAgain()),
  "clear-mud": () => editor.clearCosts(),
  "use-waypoints": () => (choose("moves", 8), field("waypoints").checked = true, searchAgain()),
  watch: () => (choose("mode", "lesson"), enterMode(), element("overlay").focus()),
};

/** The element that each key clicks. */
const SHORTCUTS: Record<string, string> = {
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "0": "fit",
  p: "play",
  ",": "back",
  ".": "forward",
  l: "layer",
};

function enterMode(): void {
  const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  player.seek(0);
  if (chosen("mode") === "lesson" && mayMove) player.toggle();
  element("panel").scrollTop = 0;
  searchAgain();
}

function pressKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (event.altKey || (event.target as Element).matches("dialog *, select, [type=number]")) return;
  const target = event.ctrlKey || event.metaKey
    ? element(({ z: event.shiftKey ? "redo" : "undo", y: "redo" })[key] ?? "")
    : element(SHORTCUTS[key]) ?? document.getElementsByName("tool")[+key - 1];
  if (!target || target.closest("[hidden]")) return;
  event.preventDefault();
  target.click();
}

for (const [id, act] of Object.entries(ACTIONS)) onClick(id, () => attempt(act));
acceptMazes((board) => editor.replace(board));
element("maker").addEventListener("submit", (event) => (event.preventDefault(), attempt(makeMaze)));
element("rules").addEventListener("change", searchAgain);
element("modes").addEventListener("change", enterMode);
element("tools").addEventListener("input", redraw);
document.addEventListener("keydown", pressKey);
prefersDark.addEventListener("change", () => setDark(prefersDark.matches));
addEventListener("hashchange", () => attempt(followLink));
new ResizeObserver(([{ contentRect: { width, height } }]) => {
  Object.assign(camera, { width, height });
  if (camera.isFitted) camera.fit();
  // A frame later, the old drawing would be seen stretched.
  stage.draw(scene);
}).observe(element("stage"));

[field("rows").value, field("cols").value] = firstShape.map(String);
const stops = [...RAMP].filter((_, shade) => shade % 15 === 0).map(css);
element("ramp").style.background = `linear-gradient(90deg,${stops})`;
setDark(isDark);
attempt(followLink);
document.body.classList.add("started");
