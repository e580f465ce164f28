/** Turns the mouse, fingers and keys on the map into edits and moves of the camera. */

import type { Position } from "wallhop";
import { type Brush, stroked } from "../model/brush.js";
import { type End, type Level, holds, nearest, same, withEnd, withPortal } from "../model/level.js";
import { type Camera, WHOLE_MAP } from "../model/work.js";
import type { Frame, Point } from "./frame.js";

/** An end is drawn larger than a small cell, and can be picked up by all of its badge. */
const GRIP = 13;
export const ZOOM_STEP = 1.5;
const ARROWS: Record<string, Position> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The map as it is at the moment of an event, and the ways to change it. */
export interface Stage {
  frame: Frame;
  level: Level;
  brush: Brush;
  cursor?: Position;
  anchor?: Position;
  /** Edits of one stroke are undone together. */
  edit: (change: (level: Level) => Level, stroke: symbol) => void;
  abandon: (stroke: symbol) => void;
  look: (camera: Camera) => void;
  point: (cursor: Position | undefined) => void;
  hold: (anchor: Position | undefined) => void;
}

/** What is done as the pointer goes on to another point. */
type Drag = (stage: Stage, from: Point, to: Point) => void;

export class Gestures {
  readonly #pointers = new Map<number, Point>();
  #drag?: Drag;
  #stroke = Symbol();

  press(stage: Stage, event: PointerEvent): void {
    const point = pointOf(event);
    this.#pointers.set(event.pointerId, point);
    if (this.#pointers.size > 1) {
      stage.abandon(this.#stroke);
      stage.hold(undefined);
      this.#drag = undefined;
      return;
    }
    this.#stroke = Symbol();
    const cell = stage.frame.cellAt(point);
    const grabbed = event.button === 0 ? grabbedEnd(stage, point) : undefined;
    if (grabbed) {
      this.#drag = this.#carry(grabbed.end, grabbed.which);
    } else if (event.button === 1 || (event.button === 0 && stage.brush.tool === "move")) {
      this.#drag = ({ frame, look }, from, to) => look(frame.moved(from, to));
    } else {
      this.#drag = this.#apply(stage, event.button === 2 ? { ...stage.brush, tool: "erase" } : stage.brush, cell);
    }
  }

  move(stage: Stage, event: PointerEvent): void {
    const [from, to] = [this.#pointers.get(event.pointerId), pointOf(event)];
    stage.point(event.pointerType === "touch" ? undefined : stage.frame.cellAt(to));
    if (!from) return;
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, to);
    if (!other) return this.#drag?.(stage, from, to);
    const middle = ([x, y]: Point): Point => [(x + other[0]) / 2, (y + other[1]) / 2];
    const spread = ([x, y]: Point): number => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
    stage.look(stage.frame.moved(middle(from), middle(to), spread(to) / spread(from)));
  }

  release(event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    this.#drag = undefined;
  }

  wheel({ frame, look }: Stage, event: WheelEvent): void {
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl.
    look(frame.zoomed(2 ** (-Math.max(-200, Math.min(200, pixels * (event.ctrlKey ? 4 : 1))) / 300), pointOf(event)));
  }

  /** Returns whether the key meant anything. */
  key(stage: Stage, { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const { frame, brush } = stage;
    const cursor = frame.onMap(stage.cursor ?? stage.level.starts[0] ?? [0, 0]);
    const arrow = ARROWS[key];
    if (arrow && !altKey) {
      const stride = ctrlKey || metaKey ? 10 : 1;
      const next = frame.onMap([cursor[0] + arrow[0] * stride, cursor[1] + arrow[1] * stride]);
      if (!shiftKey) this.#stroke = Symbol();
      else if (brush.tool !== "portal")
        this.#apply(stage, brush, cursor)?.(stage, frame.center(cursor), frame.center(next));
      stage.point(next);
      stage.look(frame.revealing(next));
      return true;
    }
    const use = (brush: Brush) => (): void => {
      this.#stroke = Symbol();
      this.#apply(stage, brush, cursor);
    };
    const zoom = (factor: number) => (): void => stage.look(frame.zoomed(factor, frame.center(cursor)));
    const actions: Record<string, () => void> = {
      " ": use(brush),
      Enter: use(brush),
      Delete: use({ ...brush, tool: "erase" }),
      Backspace: use({ ...brush, tool: "erase" }),
      Escape: () => stage.hold(undefined),
      "+": zoom(ZOOM_STEP),
      "=": zoom(ZOOM_STEP),
      "-": zoom(1 / ZOOM_STEP),
      "0": () => stage.look(WHOLE_MAP),
    };
    const action = ctrlKey || metaKey || altKey ? undefined : actions[key];
    action?.();
    return action !== undefined;
  }

  /** Uses a tool on a cell, and returns how it goes on if dragged. */
  #apply({ level, anchor, edit, hold }: Stage, brush: Brush, cell: Position): Drag | undefined {
    if (brush.tool === "portal") {
      if (!holds(level, cell)) return undefined;
      if (anchor && !same(anchor, cell)) edit((level) => withPortal(level, anchor, cell), this.#stroke);
      hold(anchor ? undefined : cell);
      return undefined;
    }
    if (brush.tool === "start" || brush.tool === "goal") {
      const end = `${brush.tool}s` as const;
      const { which } = nearest(level[end], cell);
      edit((level) => withEnd(level, end, which, cell), this.#stroke);
      return this.#carry(end, which);
    }
    edit((level) => stroked(level, brush, cell, cell), this.#stroke);
    return ({ frame, edit }, from, to) =>
      edit((level) => stroked(level, brush, frame.cellAt(from), frame.cellAt(to)), this.#stroke);
  }

  #carry(end: End, which: number): Drag {
    return ({ frame, edit }, _, to) =>
      edit((level) => withEnd(level, end, which, frame.onMap(frame.cellAt(to))), this.#stroke);
  }
}

/** The start or the goal under a point. */
export function grabbedEnd(
  { frame, level }: Pick<Stage, "frame" | "level">,
  point: Point,
): { end: End; which: number } | undefined {
  return (["starts", "goals"] as const)
    .map((end) => ({ end, ...nearest(level[end], frame.place(point)) }))
    .sort((a, b) => a.distance - b.distance)
    .find(({ distance }) => distance <= Math.max(0.6, Math.min(GRIP, frame.width / 40) / frame.cell));
}

function pointOf({ offsetX, offsetY }: MouseEvent): Point {
  return [offsetX, offsetY];
}
