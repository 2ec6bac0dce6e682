/** Mouse, touch and keys on the board. */
import type { Cell } from "../package/types.js";
import { type EndKind, FLOOR, WALL } from "./board.js";
import type { Camera } from "./camera.js";
import { chosen, clamp, element, field } from "./dom.js";
import type { Editor } from "./editor.js";
import { markRadius } from "./overlay.js";
import type { Scene } from "./scene.js";
import type { Point } from "./tiling.js";

const ARROWS: Record<string, Cell> = {
  ArrowDown: [1, 0],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowLeft: [0, -1],
};
export const ZOOM_STEP = 1.5;
const PAN_STEP = 80, FINGER_RADIUS = 20;

export class BoardInput {
  private readonly surface = element("overlay");
  private readonly pointers = new Map<number, Point>();
  private cell: Cell = [0, 0];
  private showsCursor = false;
  /** What the pointer that is down does as it moves. With none, it pans. */
  private drag?: (to: Cell) => void;

  constructor(private readonly editor: Editor, private readonly camera: Camera, redraw: () => void) {
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      act: (event: HTMLElementEventMap[Type]) => void,
    ): void => this.surface.addEventListener(type, (event) => (act(event), redraw()), { passive: false });
    listen("pointerdown", (event) => this.press(event));
    listen("pointermove", (event) => this.move(event));
    listen("lostpointercapture", (event) => {
      this.pointers.delete(event.pointerId);
      this.drag = undefined;
      editor.finish();
    });
    listen("pointerleave", () => this.showsCursor = false);
    listen("blur", () => this.showsCursor = false);
    listen("focus", () => this.showsCursor ||= this.surface.matches(":focus-visible"));
    listen("contextmenu", (event) => event.preventDefault());
    listen("keydown", (event) => this.key(event));
    listen("keyup", (event) => event.key === "Shift" && editor.finish());
    listen("wheel", (event) => {
      event.preventDefault();
      // A pinch on a touchpad comes as small turns of the wheel with Ctrl.
      const turn = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      camera.zoom(Math.exp(-clamp(turn, -200, 200) / 400), ...this.pointOf(event));
    });
  }

  get isPressed(): boolean {
    return this.pointers.size > 0;
  }

  get cursor(): Scene["cursor"] {
    if (!this.showsCursor || !this.editor.board.has(this.cell)) return undefined;
    return {
      cell: this.cell,
      width: ["wall", "erase", "mud"].includes(chosen("tool")) ? +field("brush").value : 1,
    };
  }

  private pointOf(event: MouseEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  private endMover(kind: EndKind, index: number): (to: Cell) => void {
    const reach = clamp(Math.round(FINGER_RADIUS / this.camera.scale), 1, 100);
    return (to) => this.editor.moveEnd(kind, index, to, reach);
  }

  private grab([x, y]: Point, isFinger: boolean): ((to: Cell) => void) | undefined {
    let least = Math.max(markRadius(this.camera) * 1.2, isFinger ? FINGER_RADIUS : 0), mover;
    for (const kind of ["starts", "targets"] as const) {
      for (const [index, cell] of this.editor.board.cellsOf(kind).entries()) {
        const centre = this.camera.centreOf(...cell), distance = Math.hypot(centre[0] - x, centre[1] - y);
        if (distance <= least) [least, mover] = [distance, this.endMover(kind, index)];
      }
    }
    return mover;
  }

  /** With `toggles`, a stroke of wall that begins on a wall erases. */
  private stroke(tool: string, from: Cell, toggles: boolean): ((to: Cell) => void) | undefined {
    if (tool === "pan") return undefined;
    if (tool === "starts" || tool === "targets") return this.endMover(tool, 0);
    const { board } = this.editor, isOnWall = board.has(from) && board.costs[board.placeOf(from)] === WALL;
    // Nobody can aim at a cell of a few pixels.
    const erases = tool === "erase" || (toggles && isOnWall && this.camera.scale >= 5);
    const cost = tool === "mud" ? +field("cost").value : erases ? FLOOR : WALL;
    return (to) => {
      this.editor.paintLine(from, to, +field("brush").value, cost);
      from = to;
    };
  }

  private press(event: PointerEvent): void {
    const point = this.pointOf(event), cell = this.cell = this.camera.cellAt(...point);
    this.surface.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, point);
    this.drag = undefined;
    // The first finger of a pinch did not mean to draw.
    if (this.pointers.size > 1) return this.editor.cancel();
    this.editor.finish();
    if (event.button === 1) return event.preventDefault();
    this.drag = event.button === 0 ? this.grab(point, event.pointerType === "touch") : undefined;
    if (this.drag) return;
    this.drag = this.stroke(event.button ? "erase" : chosen("tool"), cell, true);
    this.drag?.(cell);
  }

  private move(event: PointerEvent): void {
    const point = this.pointOf(event), last = this.pointers.get(event.pointerId);
    this.cell = this.camera.cellAt(...point);
    this.showsCursor = event.pointerType !== "touch";
    if (!last) {
      this.surface.style.cursor = chosen("tool") === "pan" || this.grab(point, false) ? "grab" : "";
      return;
    }
    this.pointers.set(event.pointerId, point);
    if (this.drag) return this.drag(this.cell);
    this.camera.pan((point[0] - last[0]) / this.pointers.size, (point[1] - last[1]) / this.pointers.size);
    const other = [...this.pointers.values()].find((each) => each !== point);
    if (!other) return;
    const gap = ([x, y]: Point): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    this.camera.zoom(gap(point) / gap(last), (point[0] + other[0]) / 2, (point[1] + other[1]) / 2);
  }

  private key(event: KeyboardEvent): void {
    const { editor, camera } = this, { board } = editor, arrow = ARROWS[event.key];
    const within = (
      row: number,
      col: number,
    ): Cell => [clamp(row, 0, board.rows - 1), clamp(col, 0, board.cols - 1)];
    if (event.altKey || ((event.ctrlKey || event.metaKey) && !arrow)) return;
    const from = within(...this.cell), key = event.key.toLowerCase();
    const tool = ({ " ": chosen("tool"), enter: chosen("tool"), s: "starts", t: "targets" })[key];
    if (!arrow && !tool) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) return camera.pan(-arrow[1] * PAN_STEP, -arrow[0] * PAN_STEP);
    this.cell = arrow ? within(from[0] + arrow[0], from[1] + arrow[1]) : from;
    if (tool || event.shiftKey) this.stroke(tool ?? chosen("tool"), from, !arrow)?.(this.cell);
    if (tool) editor.finish();
    this.showsCursor = true;
    camera.reveal(this.cell);
  }
}
