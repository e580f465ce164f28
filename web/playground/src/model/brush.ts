/** The tools, and what each leaves on the map. */

import type { Position } from "wallhop";
import { OPEN, PIT, ROCK, WALL, type Level, type Paint, painted } from "./level.js";

/** Each tool, with the letter that picks it. */
export const TOOLS = {
  move: "M",
  erase: "E",
  wall: "W",
  pit: "P",
  rock: "R",
  cost: "C",
  key: "K",
  door: "D",
  pickup: "U",
  cracked: "X",
  portal: "O",
  start: "S",
  goal: "G",
} as const;
export type Tool = keyof typeof TOOLS;

export const SIZES = [1, 3, 9, 27];
export const SIZED_TOOLS: readonly Tool[] = ["erase", "wall", "pit", "rock", "cost"];
export const KEY_NAMES = ["a", "b", "c", "d"];

export interface Brush {
  tool: Tool;
  size: number;
  cost: number;
  /** The name of a key or a door. */
  key: string;
  /** The ability that a pickup gives one use of. */
  pickup: string;
}

export const FIRST_BRUSH: Brush = { tool: "wall", size: 1, cost: 5, key: "a", pickup: "break" };

/** Nothing for a tool that does not paint. */
export function paintOf({ tool, cost, key, pickup }: Brush): Paint | undefined {
  const paints: Partial<Record<Tool, Paint>> = {
    erase: { kind: OPEN, cost: 1 },
    wall: { kind: WALL },
    pit: { kind: PIT },
    rock: { kind: ROCK },
    cost: { cost },
    key: { kind: OPEN, item: { key } },
    door: { kind: OPEN, item: { door: key } },
    pickup: { kind: OPEN, item: { pickup, uses: 1 } },
    cracked: { kind: WALL, item: { cracked: true } },
  };
  return paints[tool];
}

export function sideOf(brush: Brush): number {
  return SIZED_TOOLS.includes(brush.tool) ? brush.size : 1;
}

/** Paints from one cell to another. The line has no diagonal gap for a route to slip through. */
export function stroked(level: Level, brush: Brush, from: Position, to: Position): Level {
  const paint = paintOf(brush);
  if (!paint) return level;
  const reach = (sideOf(brush) - 1) / 2;
  const [rows, cols] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const cells: Position[] = [];
  for (let down = 0, across = 0; down <= rows && across <= cols;) {
    const row = from[0] + down * Math.sign(to[0] - from[0]);
    const col = from[1] + across * Math.sign(to[1] - from[1]);
    for (let r = row - reach; r <= row + reach; r++) {
      for (let c = col - reach; c <= col + reach; c++) cells.push([r, c]);
    }
    if ((down + 0.5) * cols < (across + 0.5) * rows) down++;
    else across++;
  }
  return painted(level, cells, paint);
}
