// scripts/test-web copies this folder out of the checkout, and installs the packed package beside it.

import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";

export const root = process.env.WALLHOP_ROOT;

/** Loads one of the checkout's development tools. */
export const tool = createRequire(join(root, "web/package.json"));

/** Runs the command on a map given as text. */
export function command(words, input) {
  return spawnSync(process.env.WALLHOP_PROGRAM, words, { input, encoding: "utf8" });
}

/** Seeded whole numbers below a bound. */
export function dice(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}
