/** The lesson's panel: its clock, its pseudocode, its queue and its sentence. */
import { type Board, WALL } from "./board.js";
import { clamp, element, field, make, onClick, setText } from "./dom.js";
import { type Lesson, Line, type Moment } from "./lesson.js";
import { words } from "./strings.js";

const MOST_CHIPS = 24, SLOWEST_LINES_A_SECOND = 1.5, QUICKEST_SECONDS = 2;

function sentence(
  lesson: Lesson,
  board: Board,
  { line, cell, neighbour, taken, queued, noted, walked }: Moment,
): string {
  const say = words().say, { route } = lesson.trace, here = String(cell), next = String(neighbour?.cell);
  switch (line) {
    case Line.Begin:
      return say.begin;
    case Line.Loop:
      return say.loop(queued - taken);
    case Line.Take:
      return say.take(here, lesson.layerOf(taken - 1));
    case Line.IsTarget:
      return (route && taken === lesson.trace.taken ? say.found : say.notTarget)(here);
    case Line.Look:
      return say.look(here, neighbour!.move);
    case Line.Test:
      if (!board.has(neighbour!.cell)) return say.outside;
      if (neighbour!.isNew) return say.unseen(next);
      return (board.costs[board.placeOf(neighbour!.cell)] === WALL ? say.wall : say.seen)(next);
    case Line.Note:
      return say.note(next, lesson.layerOf(noted - 1), here);
    case Line.Add:
      return say.add(next);
    case Line.NoRoute:
      return say.noRoute;
    case Line.WalkBack:
      if (walked > route!.steps) return say.done(route!.steps);
      return say.walk(here, String(lesson.parentOf(lesson.ranks[board.placeOf(cell!)])));
  }
}

export class Player {
  lesson?: Lesson;
  isPlaying = false;
  /** Between steps while it plays. */
  private position = 0;
  private lastTime = 0;

  constructor(private readonly redraw: () => void) {
    onClick("play", () => this.toggle());
    onClick("rewind", () => this.seek(0));
    onClick("back", () => this.stepBy(-1));
    onClick("forward", () => this.stepBy(1));
    onClick("layer", () => this.seek(this.lesson!.nextLayerStep(this.step)));
    onClick("finish", () => this.seek(Infinity));
    field("scrub").addEventListener("input", () => this.seek(+field("scrub").value));
  }

  private get step(): number {
    return Math.floor(this.position);
  }

  /** After an edit it stays where it was, or at the end. */
  load(lesson: Lesson | undefined): void {
    const wasDone = this.position === this.lesson?.lastStep;
    this.lesson = lesson;
    if (lesson) this.position = wasDone ? lesson.lastStep : Math.min(this.position, lesson.lastStep);
    else this.isPlaying = false;
  }

  seek(step: number): void {
    this.position = clamp(step, 0, this.lesson?.lastStep ?? 0);
    this.isPlaying = false;
    this.redraw();
  }

  stepBy(steps: number): void {
    this.seek(this.step + steps);
  }

  toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (this.position === this.lesson?.lastStep) this.position = 0;
    this.lastTime = performance.now();
    this.redraw();
  }

  /** Moves on to the present, if it is playing, and shows that moment. */
  show(lesson: Lesson, board: Board): Moment {
    if (this.isPlaying) this.advance(lesson);
    const moment = lesson.at(this.step), { taken, queued } = moment;
    Object.assign(field("scrub"), { max: lesson.lastStep, value: this.step });
    setText("play", this.isPlaying ? words().pause : words().play);
    // A screen reader could not keep up with play.
    element("sentence").setAttribute("aria-live", this.isPlaying ? "off" : "polite");
    setText("sentence", sentence(lesson, board, moment));
    setText("counts", words().counts(queued - taken, taken));
    [...element("code").children].forEach((item, line) =>
      item.setAttribute("aria-current", line === moment.line ? "step" : "false")
    );
    // On a phone, only a few lines are in view.
    const code = element("code"), current = code.children[moment.line] as HTMLElement;
    code.scrollTop = current.offsetTop - current.offsetHeight;
    const chips = Array.from({ length: Math.min(queued - taken, MOST_CHIPS) }, (_, i) => {
      const isNextLayer = lesson.layerOf(taken + i) > lesson.layerOf(taken);
      return make("li", String(lesson.cellOf(taken + i)), isNextLayer ? "later" : "");
    });
    if (queued - taken > MOST_CHIPS) chips.push(make("li", `+${queued - taken - MOST_CHIPS}`, "more"));
    element("queue").replaceChildren(...chips);
    return moment;
  }

  private advance({ lastStep }: Lesson): void {
    const now = performance.now(), quickest = Math.max(60, lastStep / QUICKEST_SECONDS);
    const rate = SLOWEST_LINES_A_SECOND *
      (quickest / SLOWEST_LINES_A_SECOND) ** (+field("speed").value / 100);
    this.position = Math.min(lastStep, this.position + rate * Math.min(now - this.lastTime, 200) / 1000);
    this.lastTime = now;
    this.isPlaying = this.position < lastStep;
    this.redraw();
  }
}
