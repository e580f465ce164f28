/** Draws the whole map, from the ground up. */

import type { Position, Route } from "wallhop";
import { type Level, indexOf } from "../model/level.js";
import { type Frame, NARROW, type Point } from "./frame.js";
import * as marks from "./marks.js";
import * as palette from "./palette.js";
import { type Canvas, addLine, stamp, stroke } from "./pen.js";
import { type Terrain, drawTerrain } from "./terrain.js";
import { type Ending, cellOf, drawTrail } from "./trail.js";

/** Past this many, badges would hide each other and the map, so only a sample is drawn. */
const MOST_BADGES = 1500;
const SMALLEST_BADGE = 18;
const SMALLEST_END = 26;

export interface Scene {
  level: Level;
  terrain: Terrain;
  via: readonly Position[];
  trail?: { route: Route; ending: Ending };
  /** The first half of a portal that is being placed. */
  anchor?: Position;
}

export function drawScene(canvas: Canvas, frame: Frame, { level, terrain, via, trail, anchor }: Scene): void {
  const badge = Math.max(frame.cell, SMALLEST_BADGE);
  const end = Math.max(frame.cell, frame.width < NARROW ? SMALLEST_BADGE : SMALLEST_END);
  const draw = <T>(
    things: readonly T[],
    cell: (thing: T) => Position,
    mark: (thing: T) => marks.Mark,
    size: number,
  ): void => {
    const inSight = things.filter((thing) => frame.shows(frame.center(cell(thing)), size));
    const step = Math.ceil(inSight.length / MOST_BADGES);
    inSight.forEach((thing, n) => n % step === 0 && stamp(canvas, mark(thing), [frame.center(cell(thing))], size));
  };
  const drawAll = (cells: readonly Position[], mark: marks.Mark, size: number): void =>
    draw(
      cells,
      (at) => at,
      () => mark,
      size,
    );

  Object.assign(canvas, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  drawTerrain(canvas, frame, level, terrain);
  drawFences(canvas, frame, level);
  if (trail) drawTrail(canvas, frame, trail.route, trail.ending);
  draw(
    portalsOf(level),
    ({ at }) => at,
    ({ number }) => marks.portal(String(number)),
    badge,
  );
  if (anchor) drawAll([anchor], marks.portal("?"), badge);
  draw(
    level.items,
    ({ at }) => at,
    ({ item }) => marks.ofItem(item),
    badge,
  );
  drawAll(via, marks.VIA, badge);
  if (trail)
    draw(
      usesOf(trail.route),
      ({ at }) => at,
      ({ ability }) => marks.ofUse(ability),
      badge,
    );
  const last = trail ? [cellOf(trail.route, trail.route.moves)] : [];
  if (trail?.ending === "nearest") drawAll(last, marks.NEAREST, end);
  drawAll(level.goals, marks.GOAL, end);
  drawAll(level.starts, marks.START, end);
  if (trail?.ending === "trap") drawAll(last, marks.TRAP, end);
}

/** Each move by an ability, counted from 1, and where it lands. */
export function usesOf(route: Route): { move: number; ability: string; at: Position }[] {
  const uses = [];
  for (const [n, ability] of route.actions.entries()) {
    if (ability !== "walk" && ability !== "link") uses.push({ move: n + 1, ability, at: cellOf(route, n + 1) });
  }
  return uses;
}

/** The cells with a link. The two ends of one share a number. */
function portalsOf(level: Level): { at: Position; number: number }[] {
  const portals = new Map<number, { at: Position; number: number }>();
  let count = 0;
  for (const { from, to } of level.links) {
    const number = (portals.get(indexOf(level, from)) ?? portals.get(indexOf(level, to)))?.number ?? ++count;
    for (const at of [from, to]) portals.set(indexOf(level, at), { at, number });
  }
  return [...portals.values()];
}

/** A fence is a bar on the side of the cell that cannot be left that way, so a thin wall is two. */
function drawFences(canvas: Canvas, frame: Frame, { fences }: Level): void {
  const bars = new Path2D();
  for (const { from, to } of fences) {
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    const tip = (side: number): Point =>
      frame.center([from[0] + down * 0.46 + across * side, from[1] + across * 0.46 + down * side]);
    if (frame.shows(frame.center(from), frame.cell)) addLine(bars, tip(-0.46), tip(0.46));
  }
  stroke(canvas, bars, palette.FENCE, frame.cell * 0.1);
}
