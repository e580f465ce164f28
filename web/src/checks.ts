/** Checks of the arguments' types, and their forms for WebAssembly. The rules themselves are checked there. */

import type { Ends, Kind, Position, Positions, Rules } from "./types.js";

const KINDS = ["open", "wall", "pit", "rock"];
const LARGEST = 2 ** 32 - 1;

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (isList(value)) return `a list of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function wrongType(name: string, value: unknown, wanted: string): TypeError {
  return new TypeError(`${name} is ${shown(value)}; give ${wanted}`);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function number(name: string, value: unknown): number {
  if (typeof value !== "number") throw wrongType(name, value, "a number");
  if (Number.isNaN(value)) throw new RangeError(`${name} is NaN; give a number`);
  return value;
}

export function whole(name: string, value: unknown, most = LARGEST): number {
  const given = number(name, value);
  if (Number.isInteger(given) && given >= 0 && given <= most) return given;
  throw new RangeError(`${name} is ${given}; give a whole number from 0${most < LARGEST ? ` to ${most}` : ""}`);
}

export function flag(name: string, value: unknown = false): boolean {
  if (typeof value !== "boolean") throw wrongType(name, value, "true or false");
  return value;
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, value, "a string");
  return value;
}

/** Passes an object through if it is plain and, where `known` is given, has no other keys. */
export function object<T>(name: string, value: T, known?: readonly string[]): T {
  if (Object.prototype.toString.call(value) !== "[object Object]") throw wrongType(name, value, "a plain object");
  const stray = known && Object.keys(value as object).find((key) => !known.includes(key));
  if (stray) throw new TypeError(`${name} has no ${JSON.stringify(stray)}; use ${known.join(", ")}`);
  return value;
}

export function kind(name: string, value: unknown): Kind {
  if (value === 0 || value === 1 || value === 2 || value === 3) return value;
  const error = typeof value === "number" ? RangeError : TypeError;
  throw new error(`${name} is ${shown(value)}; give OPEN, WALL, PIT or ROCK (0 to 3)`);
}

function listOf(name: string, values: unknown, count?: number): ArrayLike<unknown> {
  if (!isList(values)) throw wrongType(name, values, "an array or a typed array");
  if (count === undefined || values.length === count) return values;
  throw new RangeError(`${name} has ${values.length} values for ${count} cells; give one for each`);
}

export function numbers(name: string, values: unknown, count?: number): Float64Array {
  const list = listOf(name, values, count);
  const floats = new Float64Array(list.length);
  for (let index = 0; index < list.length; index++) {
    const value = list[index];
    floats[index] = typeof value === "number" && value === value ? value : number(`${name}[${index}]`, value);
  }
  return floats;
}

/** One number for all of `count` cells, or one for each. */
export function oneEach(name: string, values: unknown, count: number): Float64Array {
  return isList(values) ? numbers(name, values, count) : new Float64Array(count).fill(number(name, values));
}

/** Whole numbers up to `most`, which is one less than a power of two. True is 1. */
export function bytes(name: string, values: unknown, count: number, most: number): Uint8Array {
  const list = listOf(name, values, count);
  const small = new Uint8Array(count);
  for (let index = 0; index < count; index++) {
    const value = list[index];
    const fits = typeof value === "boolean" || (typeof value === "number" && (value & most) === value);
    small[index] = fits ? Number(value) : whole(`${name}[${index}]`, value, most);
  }
  return small;
}

export function position(name: string, value: Position): Float64Array {
  if (!isList(value) || value.length !== 2) throw wrongType(name, value, "a position such as [3, 4]");
  return numbers(name, value);
}

/** As flat pairs. */
export function positions(name: string, value: Positions): Float64Array {
  if (!isList(value)) throw wrongType(name, value, "a position such as [3, 4], or a list of them");
  if (ArrayBuffer.isView(value)) {
    if (value.length % 2 === 0) return numbers(name, value);
    throw new RangeError(`${name} has ${value.length} numbers; give two for each position`);
  }
  if (typeof value[0] === "number") return position(name, value as Position);
  const flat = new Float64Array(2 * value.length);
  for (let index = 0; index < value.length; index++) {
    flat.set(position(`${name}[${index}]`, value[index] as Position), 2 * index);
  }
  return flat;
}

export function ends(name: string, value: Ends): Float64Array | string | undefined {
  return value === undefined || typeof value === "string" ? value : positions(name, value);
}

/** Lists flat pairs, such as a route's `cells`, as positions. */
export function pairs(flat: ArrayLike<number>): [number, number][] {
  const list: [number, number][] = [];
  for (let index = 0; index + 1 < flat.length; index += 2) {
    list.push([flat[index] as number, flat[index + 1] as number]);
  }
  return list;
}

/** Cells as an option lists them. */
export function places(name: string, value: Ends): unknown[] | undefined {
  const given = ends(name, value);
  return typeof given === "string" ? [given] : given && pairs(given);
}

/** Only a number is turned into a word, so that the words themselves are accepted too. */
export function kindWord(name: string, value: unknown): unknown {
  return typeof value === "string" ? value : KINDS[kind(name, value)];
}

/** The rules in the one form that the request layer reads. */
export function keywords(rules: Rules): object {
  const { via, blocked, halts, holding, ability, terrainKinds, terrainCosts, maxMemory } = object("rules", rules);
  const written: Record<string, unknown> = { ...rules };
  if (via !== undefined) written.via = places("via", via);
  if (blocked !== undefined) written.blocked = places("blocked", blocked);
  if (halts !== undefined) written.halts = places("halts", halts);
  if (holding !== undefined) written.holding = [holding].flat();
  if (ability !== undefined) {
    written.ability = [ability].flat().map((one) => {
      if (typeof one === "string" || !Array.isArray(object("ability", one).over)) return one;
      return { ...one, over: one.over?.map((value) => kindWord("over", value)) };
    });
  }
  if (terrainCosts !== undefined) object("terrainCosts", terrainCosts);
  if (terrainKinds !== undefined) {
    const entries = Object.entries(object("terrainKinds", terrainKinds));
    written.terrainKinds = Object.fromEntries(entries.map(([key, value]) => [key, kindWord("terrainKinds", value)]));
  }
  if (maxMemory !== undefined) written.maxMemory = Math.min(number("maxMemory", maxMemory), LARGEST);
  return written;
}
