/** Where a visitor can start. Their names and descriptions are in words/. */

import type { Position } from "wallhop";
import cellar from "../../../../maps/cellar.txt";
import { FIRST_BRUSH, type Brush, stroked } from "./brush.js";
import { OPEN, PIT, WALL, type Level, blank, withPortal } from "./level.js";
import { type ContestInput, type Mover, type Session, type View, fresh } from "./work.js";

const BRUSHES: Record<string, Partial<Brush>> = {
  "#": { tool: "wall" },
  "~": { tool: "pit" },
  "@": { tool: "rock" },
  "*": { tool: "pickup", pickup: "break" },
  "^": { tool: "pickup", pickup: "jump" },
  "3": { tool: "cost", cost: 3 },
  "8": { tool: "cost", cost: 8 },
  a: { tool: "key", key: "a" },
  A: { tool: "door", key: "a" },
  b: { tool: "key", key: "b" },
  B: { tool: "door", key: "b" },
};

const KEEP = `
  @@@@@@@@@@@@@@@@@@@@@@@
  @S....@.......@...~...@
  @.....@..@@@..@...~.b.@
  @.....A..@*@..@.O.~...@
  @.@@@.@.......@...~...@
  @.@a..@..O..^.@@@@@@@@@
  @.@@@.@.......@...#...@
  @.....@@@@@@..@...#...@
  @.....@.......B...#.G.@
  @.....@.......@...#...@
  @@@@@@@@@@@@@@@@@@@@@@@`;

const MARSH = `
  S...33333....#.....333..
  ...3388833...#....3383..
  ..338888833..#...338883.
  ..33888~883..#...388~83.
  ...3388~~83......38~~833
  ....338~8833.#...3388883
  .....3388883.#....338833
  ##..##338833.#####.3333.
  ......33333......#..33..
  .......333.......#......
  ...~~............#..333.
  ..~~~~...........#.333.G`;

const ISLANDS = `
  ......~~~~~~~~~~~~~~
  .S....~....~~~~~~~~~
  ......~....~~~.....~
  ......~~~~~~~~..G..~
  ..##..~~~~~~~~.....~
  ..##..~.....~~~~.~~~
  ......~..^..~....~~~
  ......~.....~....~~~
  ......~~~~~~~~~~~~~~`;

const K_BREAKS = `9 15 2
000100000100010
010101110101010
010001000101000
011111011101111
000001010001000
111101010111010
000101000100010
010101111101110
010000000001000
`;

const MAZE = `[[1,1,1,0,1,1,1,1,1,0,1],
 [0,0,1,0,1,0,0,0,1,0,1],
 [1,1,1,1,1,0,1,1,1,1,1],
 [1,0,0,0,0,0,1,0,0,0,1],
 [1,1,1,0,1,1,1,0,1,1,1],
 [1,0,1,1,1,0,0,0,1,0,0],
 [1,0,1,0,1,1,1,0,1,1,1]]
`;

const ONE_JUMP =
  "9, 6, [[2, 2], [3, 5], [5, 1], [5, 2], [5, 3], [5, 4], [5, 5], [5, 6], [6, 1], [6, 2], [6, 5], [6, 6], [8, 5]]\n";

export const LEVELS = {
  cellar: () => example(drawn(cellar), { breaks: 1, jumps: 1 }),
  keep: () => example(drawn(KEEP), { breaks: 0, jumps: 1 }),
  marsh: () => example(drawn(MARSH), { breaks: 1, jumps: 0, diagonal: "strict" }, "reach"),
  islands: () => example(drawn(ISLANDS), { breaks: 0, jumps: 1 }, "traps"),
  caves: () => example(caves(1000), { breaks: 3, jumps: 0 }),
};

export const CONTESTS = {
  kBreaks: { problem: "boj-14442", input: K_BREAKS, test: 0 },
  maze: { problem: "programmers-1844", input: MAZE, test: 0 },
  oneJump: { problem: "programmers-121690", input: ONE_JUMP, test: 0 },
} satisfies Record<string, ContestInput>;

function example(level: Level, rules: Mover, view?: View): Session {
  return fresh({ level, rules }, view);
}

/** Paints a drawing with the page's own tools, so that the first map shows before any reader has loaded. */
function drawn(drawing: string): Level {
  const rows = drawing.trim().split(/\s+/);
  const cellsOf = (symbol: string): Position[] =>
    rows.flatMap((line, row) => [...line].flatMap((found, col) => (found === symbol ? [[row, col] as const] : [])));
  let level = { ...blank(rows.length, rows[0]?.length ?? 0), starts: cellsOf("S"), goals: cellsOf("G") };
  for (const [symbol, brush] of Object.entries(BRUSHES)) {
    for (const at of cellsOf(symbol)) level = stroked(level, { ...FIRST_BRUSH, ...brush }, at, at);
  }
  const [here, there] = cellsOf("O");
  return here && there ? withPortal(level, here, there) : level;
}

/** Thin winding walls and lakes: the contour lines and the hollows of a smooth random landscape. */
function caves(side: number): Level {
  const inset = Math.round(side / 25);
  const ends: Position[] = [
    [inset, inset],
    [side - inset, side - inset],
  ];
  const level = { ...blank(side, side), starts: ends.slice(0, 1), goals: ends.slice(1) };
  const [hills, gaps] = [landscape(side, 70, 1), landscape(side, 24, 2)];
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) {
      const [height, gap] = [hills(row, col), gaps(row, col)];
      const isRidge = Math.abs(height + gap / 6 - 0.6) < 0.035 && gap < 0.8;
      level.kinds[row * side + col] = isRidge ? WALL : height + gap / 6 < 0.24 ? PIT : OPEN;
    }
  }
  for (const [row, col] of ends) level.kinds[row * side + col] = OPEN;
  return level;
}

/** Value noise from 0 to 1, the same on every visit. */
function landscape(side: number, spacing: number, seed: number): (row: number, col: number) => number {
  const across = Math.ceil(side / spacing) + 1;
  let state = seed * 7919;
  const knots = Float64Array.from(
    { length: across * across },
    () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff,
  );
  const blend = (a: number, b: number, t: number): number => a + (b - a) * t * t * (3 - 2 * t);
  const along = (knot: number, t: number): number => blend(knots[knot] ?? 0, knots[knot + 1] ?? 0, t);
  return (row, col) => {
    const knot = Math.floor(row / spacing) * across + Math.floor(col / spacing);
    const t = (col % spacing) / spacing;
    return blend(along(knot, t), along(knot + across, t), (row % spacing) / spacing);
  };
}
