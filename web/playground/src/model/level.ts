/** The map being edited. An edit makes a new level that shares what it left alone, so undo is a list. */

import type * as wallhop from "wallhop";
import type { GridData, Item, Kind, Position } from "wallhop";

// Importing the package's values would put its WebAssembly in the page's own script.
export const OPEN: typeof wallhop.OPEN = 0;
export const WALL: typeof wallhop.WALL = 1;
export const PIT: typeof wallhop.PIT = 2;
export const ROCK: typeof wallhop.ROCK = 3;

/** A phone's canvas holds no larger image. */
export const LONGEST_SIDE = 4096;
/** Of each list in a level. Each is copied to a worker for every search, and drawn mark by mark. */
export const MOST_MARKS = 50_000;

export const LISTS = ["items", "links", "fences", "starts", "goals"] as const;
export type Level = Omit<GridData, "terrain"> & Required<Pick<GridData, (typeof LISTS)[number]>>;
export type End = "starts" | "goals";

/** What a stroke leaves in each cell. A kind replaces the cell's item and links. */
export interface Paint {
  kind?: Kind;
  item?: Item;
  cost?: number;
}

export function blank(rows: number, cols: number): Level {
  const kinds = new Uint8Array(rows * cols);
  return { rows, cols, kinds, items: [], links: [], fences: [], starts: [[0, 0]], goals: [[rows - 1, cols - 1]] };
}

export const same = (a: Position, b: Position): boolean => a[0] === b[0] && a[1] === b[1];
export const sameSize = (a: Level, b: Level): boolean => a.rows === b.rows && a.cols === b.cols;
export const indexOf = (level: Level, [row, col]: Position): number => row * level.cols + col;
export const positionOf = (level: Level, index: number): Position => [
  Math.floor(index / level.cols),
  index % level.cols,
];
export const kindAt = (level: Level, at: Position): Kind => level.kinds[indexOf(level, at)] as Kind;
export const costAt = (level: Level, at: Position): number => level.costs?.[indexOf(level, at)] ?? 1;

export function holds(level: Level, [row, col]: Position): boolean {
  return row >= 0 && row < level.rows && col >= 0 && col < level.cols;
}

/** Returns the same level where nothing changes. A start stays open. */
export function painted(level: Level, where: readonly Position[], { kind, item, cost }: Paint): Level {
  const cells = new Set(where.filter((at) => holds(level, at)).map((at) => indexOf(level, at)));
  if (kind) level.starts.forEach((at) => cells.delete(indexOf(level, at)));
  const indices = [...cells];
  const changes: Partial<Level> = {};

  if (cost !== undefined && indices.some((index) => (level.costs?.[index] ?? 1) !== cost)) {
    changes.costs = level.costs?.slice() ?? new Float64Array(level.kinds.length).fill(1);
    for (const index of indices) changes.costs[index] = cost;
  }
  if (kind !== undefined) {
    if (indices.some((index) => level.kinds[index] !== kind)) {
      changes.kinds = level.kinds.slice();
      for (const index of indices) changes.kinds[index] = kind;
    }
    const isSpared = (at: Position): boolean => !cells.has(indexOf(level, at));
    const items = level.items.filter(({ at }) => isSpared(at));
    if (item) items.push(...indices.map((index) => ({ at: positionOf(level, index), item })));
    if (JSON.stringify(items) !== JSON.stringify(level.items)) changes.items = items;
    const links = level.links.filter(({ from, to }) => isSpared(from) && isSpared(to));
    if (links.length < level.links.length) changes.links = links;
    const fences = level.fences.filter(({ from, to }) => isSpared(from) && isSpared(to));
    if (fences.length < level.fences.length) changes.fences = fences;
  }
  return Object.keys(changes).length > 0 ? { ...level, ...changes } : level;
}

/** Clears both cells, and links them both ways. */
export function withPortal(level: Level, a: Position, b: Position): Level {
  const cleared = painted(level, [a, b], { kind: OPEN });
  const link = (from: Position, to: Position): wallhop.Link => ({ from, to, price: 0, forced: false });
  return { ...cleared, links: [...cleared.links, link(a, b), link(b, a)] };
}

/** Moves one start or goal. A start goes to open cells alone. */
export function withEnd(level: Level, end: End, which: number, to: Position): Level {
  const fits = holds(level, to) && (end === "goals" || kindAt(level, to) === OPEN);
  if (!fits || level[end].some((at) => same(at, to))) return level;
  return { ...level, [end]: level[end].length > 0 ? level[end].with(which, to) : [to] };
}

/** The place in `cells` of the one nearest to a position, and how far that is. */
export function nearest(cells: readonly Position[], [row, col]: Position): { which: number; distance: number } {
  let best = { which: 0, distance: Infinity };
  cells.forEach((at, which) => {
    const distance = Math.hypot(at[0] - row, at[1] - col);
    if (distance < best.distance) best = { which, distance };
  });
  return best;
}
