// No call traps, and none leaks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "./support.js";

// The package keeps its memory to itself, so it is caught as the module is made.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parts) {
    super(...parts);
    memory ??= this.exports.memory;
  }
};
const { Grid, LimitError, WALL } = await import("wallhop");
const files = await import("wallhop/files");

test("memory stays flat over a million calls", () => {
  const grid = Grid.fromRows(["..#..", ".##..", "....."]);
  const calls = [
    () => grid.route([0, 0], [0, 4], { breaks: 1 }),
    () => grid.routeCost([0, 0], [2, 4], { blocked: [2, 2], jumps: 1 }),
    () => grid.reach([0, 0], { within: 2 }).free(),
    () => grid.needs([0, 0], [0, 3]),
    () => grid.set([1, 1], WALL),
    () => grid.get([1, 1]),
    () => grid.copy().free(),
    () => grid.verify(Int32Array.of(0, 0, 0, 1)),
    () => grid.link([0, 0], [1, 0]),
    () => assert.throws(() => grid.route([9, 9])),
  ];
  const run = (count) => {
    for (let index = 0; index < count; index++) calls[index % calls.length]();
  };
  run(10_000);
  const before = memory.buffer.byteLength;
  run(1_000_000);
  // One page of slack is under a byte for each round of the calls.
  assert.ok(memory.buffer.byteLength <= before + 2 ** 16, `${before} bytes grew to ${memory.buffer.byteLength}`);
});

test("any arguments give an answer or a plain error", (context) => {
  context.mock.method(console, "warn", () => {});
  const roll = dice(1);
  const pick = (values) => values[roll(values.length)];
  const plain = [
    undefined,
    null,
    true,
    0,
    1,
    2,
    -1,
    0.5,
    NaN,
    Infinity,
    2 ** 32,
    1e300,
    1n,
    "",
    "x",
    "object:a",
    "slide",
  ];
  const lists = [
    [],
    [0, 0],
    [1, 2],
    [0],
    [9, 9],
    [-1, 0],
    [
      [0, 0],
      [1, 2],
    ],
    [[]],
    ["..", ".#"],
    Int32Array.of(0, 1),
  ];
  const keys = `breaks jumps breakPrice ability shape uses over name diagonal diagonalCost turnPrice walk holding via
    blocked halts terrainCosts terrainKinds xy world maxMemory timeLimit within initial nearest steps kind cost terrain
    key door pickup cracked price both forced size radius left break 1 rows cols kinds costs cells actions route trap
    field starts title wall files format`.split(/\s+/);
  const junk = (depth = 0) => {
    const kind = roll(depth < 2 ? 5 : 3);
    if (kind < 3) return pick(kind === 0 ? plain : lists);
    return Object.fromEntries(Array.from({ length: roll(3) }, () => [pick(keys), junk(depth + 1)]));
  };
  const methods = (type) =>
    Object.entries(Object.getOwnPropertyDescriptors(type)).flatMap(([name, { value }]) =>
      typeof value === "function" && !["constructor", "free"].includes(name) ? [name] : [],
    );

  for (let round = 0; round < 30_000; round++) {
    const grid = Grid.fromRows(["S#.", "..G"]);
    const field = grid.reachTo([1, 2], { breaks: 1 });
    const [target, type] = pick([
      [grid, Grid.prototype],
      [grid, Grid.prototype],
      [field, Object.getPrototypeOf(field)],
      [Grid, Grid],
    ]);
    const name = pick(methods(type));
    // Sound ends, half of the time, let the junk reach the rules.
    const given = [...Array.from({ length: roll(3) }, () => (roll(2) ? [0, 0] : junk())), junk()];
    try {
      if (round % 50) target[name](...given);
      else pick([() => files.load("S#G", junk()), () => files.svg(grid, junk()), () => files.judge(1261, junk())])();
    } catch (error) {
      assert.ok(
        [TypeError, RangeError, LimitError].includes(error.constructor),
        `round ${round}, ${name}: ${error.stack}`,
      );
    }
    assert.equal(grid.rows, 2);
    field.free();
    grid.free();
  }
});
