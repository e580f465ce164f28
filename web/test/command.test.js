// The package and the command give the same answers on random levels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pairs } from "wallhop";
import { judge, load, problems } from "wallhop/files";
import { command, dice } from "./support.js";

const LEGEND = { key: { k: "K" }, pickup: { b: "break+1" }, cracked: "c", portal: "p", cost: { m: 2.5 }, arrows: true };
const LEGEND_FLAGS = "--key k=K --pickup b=break+1 --cracked c --portal p --cost m=2.5 --arrows".split(" ");

/** Each rule as keywords and as flags. */
const RULES = [
  [{ breaks: 2 }, "--breaks 2"],
  [{ jumps: 1, jumpPrice: 0.5 }, "--jumps 1 --jump-price 0.5"],
  [{ ability: { shape: "knight", name: "hop", uses: 1 } }, "--ability shape=knight,name=hop,uses=1"],
  [{ diagonal: "loose", diagonalCost: 1.5 }, "--diagonal loose --diagonal-cost 1.5"],
  [{ turnPrice: 2 }, "--turn-price 2"],
  [{ holding: ["k"] }, "--holding k"],
  [{ pickups: false }, "--no-pickups"],
  [{ via: [2, 1] }, "--via 2,1"],
  [{ xy: true }, "--xy"],
];
const ROUTE_RULES = [...RULES, [{ minimize: "uses" }, "--minimize uses"], [{ fewestTurns: true }, "--fewest-turns"]];

function level(seed, choices) {
  const roll = dice(seed);
  const symbols = seed % 3 ? "..........####~@mm>v" : ".......####";
  const [rows, cols] = [4 + roll(4), 4 + roll(4)];
  const cells = Array.from({ length: rows * cols }, () => symbols[roll(symbols.length)]);
  for (const symbol of seed % 3 ? "kKbcpp" : "") cells[roll(cells.length)] = symbol;
  cells[0] = "S";
  cells[cells.length - 1] = "G";
  const chosen = choices.filter(() => roll(4) === 0);
  return {
    text: cells.join("").replace(new RegExp(`.{${cols}}`, "g"), "$&\n"),
    rules: Object.assign({}, ...chosen.map(([keywords]) => keywords)),
    flags: [...LEGEND_FLAGS, ...chosen.flatMap(([, flags]) => flags.split(" ")), "--format", "chars", "--json"],
  };
}

function asPrinted(route) {
  if (!route) return null;
  const [start, ...rest] = pairs(route.cells);
  const steps = rest.map((to, index) => ({ to, by: route.actions[index] }));
  for (const { move, item } of route.gets) steps[move - 1].gets = item;
  return { cost: route.cost, moves: route.moves, uses: route.uses, ...(route.xy && { order: "xy" }), start, steps };
}

const QUESTIONS = {
  route(grid, rules) {
    const route = asPrinted(grid.route(undefined, undefined, rules));
    return { found: route !== null, route, ...(!route && { needs: grid.needs(undefined, undefined, rules) }) };
  },
  tradeoff(grid, rules) {
    return { options: grid.tradeoff(undefined, undefined, rules).map(({ uses, cost }) => ({ uses, cost })) };
  },
  traps(grid, rules) {
    const route = asPrinted(grid.traps(undefined, undefined, rules));
    return { trapped: route !== null, route };
  },
  reach(grid, rules) {
    const costs = Array.from(grid.reach(undefined, rules).costs, (cost) => (cost < Infinity ? cost : null));
    return { costs: Array.from({ length: grid.rows }, () => costs.splice(0, grid.cols)) };
  },
};

for (const [name, ask] of Object.entries(QUESTIONS)) {
  test(`${name} answers as the command does`, () => {
    const statuses = new Set();
    for (let seed = 1; seed <= 90; seed++) {
      const { text, rules, flags } = level(seed, name === "route" ? ROUTE_RULES : RULES);
      const { status, stdout, stderr } = command([name, "-", ...flags], text);
      const ours = () => ask(load(text, { ...LEGEND, format: "chars", onNote() {} }), rules);
      const context = `${flags.join(" ")}\n${text}${stderr}`;
      if (status === 2) assert.throws(ours, RangeError, context);
      else assert.deepEqual(ours(), JSON.parse(stdout), context);
      statuses.add(status);
    }
    assert.ok(statuses.has(0) && statuses.size > 1, "the levels give more than one kind of answer");
  });
}

test("judge answers every problem as the command does", () => {
  assert.ok(problems().some(({ name }) => name === "boj-14442"));
  for (const { name } of problems()) {
    const input =
      command(["generate", name, "--seed", "7", "--size", "6x6"]).stdout ||
      command(["generate", name, "--seed", "7"]).stdout;
    assert.equal(`${judge(name, input)}\n`, command(["judge", name], input).stdout, name);
  }
});
