/** The questions that the page asks of the package. They run in a worker, which keeps nothing between them. */

import { Grid, LimitError, type Route, type Rules } from "wallhop";
import { OPEN, positionOf } from "../model/level.js";
import type { Work } from "../model/work.js";

/** Several workers search at once, perhaps on a phone. */
export const LIMITS = { maxMemory: 512 << 20, timeLimit: 20 };
/** For what would be enough, and for each bar: other answers wait for these. */
const ASIDE_SECONDS = 2;

export interface Outcome {
  /** With no route to a goal, the one that comes nearest. */
  route: Route | null;
  /** The cap of each ability that would be enough. Left out with a route, or where it is not known. */
  needs?: Record<string, number | null>;
}

export function onGrid<T>({ level, rules }: Work, ask: (grid: Grid, rules: Rules) => T): T {
  const grid = Grid.fromData(level);
  try {
    return ask(grid, { ...rules, ...LIMITS });
  } finally {
    grid.free();
  }
}

export function withinLimits<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/**
 * Throws if the package refuses the map or the rules, which it checks before it searches. The ends need only
 * lie on the map: a contest's may have no goal, or a start on a wall, and is work all the same.
 */
export function check(work: Work): void {
  const open = positionOf(work.level, Math.max(work.level.kinds.indexOf(OPEN), 0));
  onGrid(work, (grid, rules) => {
    [...work.level.starts, ...work.level.goals].forEach((end) => grid.get(end));
    withinLimits(() => grid.routeCost(open, open, { ...rules, timeLimit: 0.01 }));
  });
}

export function route(work: Work): Outcome {
  const {
    level: { starts, goals },
    contest,
  } = work;
  if (contest?.route) return { route: contest.route };
  if (starts.length === 0 || goals.length === 0) return { route: null };
  return onGrid(work, (grid, rules) => {
    const route = grid.route(starts, goals, { ...rules, nearest: !work.rules.via?.length });
    // A route that the judge did not find breaks a rule that only the judge knows.
    if (route?.found) return { route: contest ? null : route };
    return { route, needs: withinLimits(() => grid.needs(starts, goals, { ...rules, timeLimit: ASIDE_SECONDS })) };
  });
}

/** For one bar of a chart. */
export function cost(work: Work): number | null {
  const { starts, goals } = work.level;
  return onGrid(work, (grid, rules) => grid.routeCost(starts, goals, { ...rules, timeLimit: ASIDE_SECONDS }));
}

export function reach(work: Work): Float64Array {
  return onGrid(work, (grid, rules) => {
    const field = grid.reach(work.level.starts, { ...rules, via: undefined });
    const { costs } = field;
    field.free();
    return costs;
  });
}

export function traps(work: Work): Route | null {
  return onGrid(work, (grid, rules) => grid.traps(work.level.starts, work.level.goals, rules));
}
