/** Work comes in from files, contest inputs and links, and goes out as links and pictures. All in a worker. */

import { type Grid, type Rules, pairs } from "wallhop";
import { LISTS, LONGEST_SIDE, MOST_MARKS, OPEN, type Level, positionOf } from "../model/level.js";
import { decode } from "../model/link.js";
import type { ContestInput, Mover, Session, View, Work } from "../model/work.js";
import { LIMITS, check, cost, onGrid, reach, route, traps, withinLimits } from "./questions.js";

export { encode as link } from "../model/link.js";

const LARGEST_FILE = 256 << 20;
/** Among files chosen together, one of these is the map, and the others are what it refers to. */
const LEADING_NAMES = [/\.(ya?ml|tmx|tmj|ldtk)$/i, /\.json$/i];

// The readers are several times the size of the search, and many visits need none.
const readers = () => import("wallhop/files");

export async function open(
  chosen: File[],
  options: Record<string, unknown>,
): Promise<{ level: Level; notes: string[] }> {
  const tooLarge = chosen.find(({ size }) => size > LARGEST_FILE);
  if (tooLarge)
    throw new RangeError(`${tooLarge.name}: the playground opens up to ${LARGEST_FILE >> 20} MiB; use the command`);
  const names = chosen.map(({ name }) => name);
  const name = LEADING_NAMES.map((ending) => names.find((name) => ending.test(name))).find(Boolean) ?? names[0] ?? "";
  const read = async (file: File) => [file.name, new Uint8Array(await file.arrayBuffer())] as const;
  const files = Object.fromEntries(await Promise.all(chosen.map(read)));
  const notes: string[] = [];
  const grid = (await readers()).load(files[name] ?? "", {
    ...options,
    name,
    files,
    onNote: (note) => notes.push(note),
  });
  try {
    const level = levelOf(grid, "use the command");
    // Any ends will do for a map with no markers, since they are there to be dragged.
    const orElse = (index: number) => [positionOf(level, Math.max(index, 0))];
    if (level.starts.length === 0) level.starts = orElse(level.kinds.indexOf(OPEN));
    if (level.goals.length === 0) level.goals = orElse(level.kinds.lastIndexOf(OPEN));
    return { level, notes };
  } finally {
    grid.free();
  }
}

export async function problems(): Promise<{ name: string; title: string }[]> {
  return (await readers()).problems();
}

export async function judge({ problem, input, test }: ContestInput): Promise<Work> {
  const { answer, cases } = (await readers()).explain(problem, input, LIMITS);
  try {
    const shown = cases[test];
    if (!shown) throw new RangeError(`the input has no test ${test + 1}; it has ${cases.length}`);
    const notes = shown.note ? [shown.summary, shown.note] : [shown.summary];
    const work = { level: levelOf(shown.grid, `its answer is\n${answer}`), rules: moverOf(shown.rules) };
    const isWhole = !shown.note && (!shown.route || withinLimits(() => cost(work)) === shown.route.cost);
    return {
      ...work,
      contest: { problem, input, test, tests: cases.length, answer, route: shown.route, notes, isWhole },
    };
  } finally {
    cases.forEach(({ grid }) => grid.free());
  }
}

/** Refuses a link that the package would, before it takes the place of the visitor's work. */
export async function restore(link: string): Promise<Session> {
  const { work, ...look } = await decode(link);
  if ("problem" in work) return { work: await judge(work), ...look };
  check(work);
  return { work, ...look };
}

export async function picture(work: Work, view: View, format: "png" | "svg"): Promise<Blob> {
  const { png, svg } = await readers();
  const trap = view === "traps" ? traps(work) : null;
  const shown = trap ? { trap } : view === "reach" ? { field: reach(work) } : { route: route(work).route };
  const scene = { ...shown, starts: work.level.starts, goals: work.level.goals, via: work.rules.via };
  return onGrid(work, (grid) =>
    format === "png"
      ? new Blob([png(grid, scene).slice()], { type: "image/png" })
      : new Blob([svg(grid, scene)], { type: "image/svg+xml" }),
  );
}

/** `instead` ends the message for a map that is too large to show. */
function levelOf(grid: Grid, instead: string): Level {
  if (Math.max(grid.rows, grid.cols) > LONGEST_SIDE) {
    throw new RangeError(
      `the map is ${grid.rows} x ${grid.cols}, and the playground shows up to ${LONGEST_SIDE} cells a side; ${instead}`,
    );
  }
  const { rows, cols, kinds, costs, items = [], links = [], fences = [], starts = [], goals = [] } = grid.toData();
  const level = { rows, cols, kinds, costs, items, links, fences, starts, goals };
  const crowded = LISTS.find((list) => level[list].length > MOST_MARKS);
  if (crowded) {
    throw new RangeError(
      `the map has ${level[crowded].length} ${crowded}, and the playground shows up to ${MOST_MARKS}; ${instead}`,
    );
  }
  return level;
}

/** The same rules in the forms that a link can hold. */
function moverOf(rules: Rules): Mover {
  const json = JSON.stringify({ breaks: 0, jumps: 0, ...rules }, (_, value: unknown) =>
    value === Infinity ? "unlimited" : value instanceof Int32Array ? pairs(value) : value,
  );
  return JSON.parse(json) as Mover;
}
