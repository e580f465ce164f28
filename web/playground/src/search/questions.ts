/** The questions that the page asks of the package. They run in a worker, which keeps nothing between them. */

import { type Cap, Grid, LimitError, type Route, type Rules } from "wallhop";
import { type Budget, CAPS_IN_A_CHART, type Work } from "../model/work.js";

/** Several workers search at once, perhaps on a phone. */
export const LIMITS = { maxMemory: 512 << 20, timeLimit: 20 };
/** "No route" waits for `needs`, so that gets less time. */
const NEEDS_SECONDS = 2;

export interface Outcome {
  /** With no route to a goal, the one that comes nearest. */
  route: Route | null;
  /** The cap of each ability that would be enough. Left out with a route, or where it is not known. */
  needs?: Record<string, number | null>;
}

export interface Bar {
  cap: Cap;
  cost: number | null;
}

export function onGrid<T>({ level, rules }: Work, ask: (grid: Grid, rules: Rules) => T): T {
  const grid = Grid.fromData(level);
  try {
    return ask(grid, { ...rules, ...LIMITS });
  } finally {
    grid.free();
  }
}

function withinLimits<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/** Throws if the package refuses the map, the rules or the ends, all of which it checks before it searches. */
export function check(work: Work): void {
  const { starts, goals } = work.level;
  onGrid(work, (grid, rules) => withinLimits(() => grid.routeCost(starts, goals, { ...rules, timeLimit: 0.01 })));
}

export function route(work: Work): Outcome {
  const {
    level: { starts, goals },
    contest,
  } = work;
  if (contest?.route) return { route: contest.route };
  return onGrid(work, (grid, rules) => {
    const route = grid.route(starts, goals, { ...rules, nearest: !work.rules.via?.length });
    // A route that the judge did not find breaks a rule that only the judge knows.
    if (route?.found) return { route: contest ? null : route };
    return { route, needs: withinLimits(() => grid.needs(starts, goals, { ...rules, timeLimit: NEEDS_SECONDS })) };
  });
}

/**
 * The best cost for each cap near the present one, the other ability's staying as it is. A trade-off would
 * count the uses that pickups give too, and a bar must be the very route that setting its cap shows.
 */
export function chart(work: Work): Record<Budget, Bar[]> {
  return onGrid(work, (grid, rules) => {
    const bars = (budget: Budget): Bar[] => {
      const costWith = (cap: Cap): number | null =>
        grid.routeCost(work.level.starts, work.level.goals, { ...rules, [budget]: cap });
      const present = work.rules[budget];
      const first = present === "unlimited" ? 0 : present - (present % CAPS_IN_A_CHART);
      const least = costWith("unlimited");
      const bars: Bar[] = [];
      for (let cap = first; cap < first + CAPS_IN_A_CHART; cap++) {
        bars.push({ cap, cost: bars.at(-1)?.cost === least ? least : costWith(cap) });
      }
      return [...bars, { cap: "unlimited", cost: least }];
    };
    return { breaks: bars("breaks"), jumps: bars("jumps") };
  });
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
