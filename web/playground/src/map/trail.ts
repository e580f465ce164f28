/** Draws a route: a line for steps, and a dashed arc for each leap. */

import type { Position, Route } from "wallhop";
import type { Frame, Point } from "./frame.js";
import { colorOfMove } from "./marks.js";
import * as palette from "./palette.js";
import { type Canvas, stroke } from "./pen.js";

/** Moves shorter than this on the screen are merged, which bounds the work on a route of any length. */
const SHORTEST_LINE = 2.5;
const MOST_ARCS = 1500;

/** A route to a goal, one that falls short of all, or one into a trap. */
export type Ending = "goal" | "nearest" | "trap";
export const COLORS: Record<Ending, string> = { goal: palette.ROUTE, nearest: palette.FAINT_INK, trap: palette.TRAP };

export function cellOf({ cells }: Route, move: number): Position {
  return [cells[2 * move] ?? 0, cells[2 * move + 1] ?? 0];
}

export function drawTrail(canvas: Canvas, frame: Frame, route: Route, ending: Ending): void {
  const width = Math.min(Math.max(frame.cell * 0.17, route.moves > 20_000 ? 1.2 : 3), 7);
  const steps = new Path2D();
  const leaps = new Map<string, Path2D>();
  let arcs = 0;
  let pen = frame.center(cellOf(route, 0));
  steps.moveTo(...pen);
  route.actions.forEach((action, move) => {
    const to = frame.center(cellOf(route, move + 1));
    const isShort = Math.abs(to[0] - pen[0]) + Math.abs(to[1] - pen[1]) < SHORTEST_LINE;
    if (isShort && move + 1 < route.moves) return;
    const isInSight = frame.shows(pen, frame.cell) || frame.shows(to, frame.cell);
    const isStep = action === "walk" || action === "break";
    if (isInSight && (isStep || arcs === MOST_ARCS)) {
      steps.lineTo(...to);
    } else {
      if (isInSight) {
        const path = leaps.get(action) ?? new Path2D();
        leaps.set(action, path);
        addArc(path, pen, to);
        arcs++;
      }
      steps.moveTo(...to);
    }
    pen = to;
  });
  stroke(canvas, steps, palette.PAPER, width * 1.7);
  stroke(canvas, steps, COLORS[ending], width, ending === "nearest" ? [0, width * 1.8] : []);
  for (const [action, path] of leaps) {
    stroke(canvas, path, palette.PAPER, width * 1.5);
    stroke(canvas, path, colorOfMove(action), width * 0.8, [width * 0.9, width * 1.4]);
  }
}

/** An arc bulges to the mover's left, so that the way back is another arc. */
function addArc(path: Path2D, from: Point, to: Point): void {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const bulge = Math.min(60 / Math.hypot(dx, dy), 0.45);
  path.moveTo(...from);
  path.quadraticCurveTo(from[0] + dx / 2 + dy * bulge, from[1] + dy / 2 - dx * bulge, ...to);
}
