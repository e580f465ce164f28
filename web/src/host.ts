/** What the WebAssembly modules call. Their typed arrays are views that last only for the call. */

import { LimitError } from "./errors.js";
import type { Route } from "./types.js";

export function exception(kind: "type" | "value" | "time" | "memory", message: string): Error {
  if (kind === "type") return new TypeError(message);
  return kind === "value" ? new RangeError(message) : new LimitError(message, kind);
}

const warned = new Set<string>();

/** Once for each message, since a game asks the same question every frame. */
export function warn(message: string): void {
  if (!warned.has(message)) console.warn(`wallhop: ${message}`);
  warned.add(message);
}

/** `lines` names "walk", "link" and then the abilities; each of `codes` is a place in that list. */
export function route(
  lines: string,
  codes: Uint8Array,
  cells: Int32Array,
  costs: Float64Array,
  waypoints: Int32Array,
  world: Float64Array,
  cost: number,
  xy: boolean,
): Route {
  const names = lines.split("\n");
  const counts = names.map(() => 0);
  const actions = [];
  for (const code of codes) {
    actions.push(names[code] as string);
    (counts[code] as number)++;
  }
  return {
    cost,
    moves: codes.length,
    uses: Object.fromEntries(names.map((name, code) => [name, counts[code] as number] as const).slice(2)),
    cells: cells.slice(),
    actions,
    costs: costs.slice(),
    waypoints: waypoints.slice(),
    gets: [],
    found: true,
    xy,
    ...(world.length > 0 && { world: world.slice() }),
  };
}

export function gets(route: Route, move: number, item: string): void {
  route.gets.push({ move, item });
}
