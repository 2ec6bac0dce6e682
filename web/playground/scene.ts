/** What there is to draw. */
import type { Route } from "../package/route.js";
import type { Cell, Distances } from "../package/types.js";
import type { Board } from "./board.js";
import type { Lesson, Moment } from "./lesson.js";
import type { Theme } from "./palette.js";

export interface Scene {
  board: Board;
  theme: Theme;
  route: Route | null;
  heat?: { distances: Distances; farthest: number };
  search?: { lesson: Lesson; moment: Moment };
  cursor?: { cell: Cell; width: number };
}
