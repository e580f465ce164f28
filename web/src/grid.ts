import * as native from "../native/search.js";
import * as cells from "./cells.js";
import * as check from "./checks.js";
import { drawn } from "./drawn.js";
import { Field } from "./field.js";
import type {
  Batch,
  Change,
  Ends,
  Fence,
  GridData,
  Item,
  Kind,
  Layers,
  Link,
  Notation,
  Position,
  Positions,
  Reach,
  Route,
  Rules,
  Verdict,
} from "./types.js";

/** A map, and the questions that it answers. */
export class Grid {
  #native: cells.Cells | undefined;
  /** Whether a loaded map has yet to be checked for rocks that were meant as walls. */
  #mayLackWalls = false;

  /** A map of open cells. */
  constructor(rows: number, cols: number) {
    this.#native = new native.Grid(check.whole("rows", rows), check.whole("cols", cols));
  }

  static #of(map: cells.Cells, mayLackWalls = false): Grid {
    const grid = new Grid(1, 1);
    grid.free();
    grid.#native = map;
    grid.#mayLackWalls = mayLackWalls;
    return grid;
  }

  /** From strings of the usual symbols, one for each cell, or from lists of kinds, in which `true` is a wall. */
  static fromRows(rows: readonly string[] | readonly ArrayLike<number | boolean>[]): Grid {
    if (!Array.isArray(rows)) throw check.wrongType("rows", rows, "a list of strings, or of lists of numbers");
    const cols: number = rows[0]?.length ?? 0;
    if (typeof rows[0] === "string") return Grid.#of(cells.fromData(native, drawn(rows, cols)), true);
    const kinds = new Uint8Array(rows.length * cols);
    for (const [index, row] of rows.entries()) kinds.set(check.bytes(`rows[${index}]`, row, cols, 3), index * cols);
    return Grid.#of(new native.Grid(rows.length, cols, kinds));
  }

  /** From one kind for each cell, rows first. */
  static fromArray(rows: number, cols: number, kinds: ArrayLike<number | boolean>, layers: Layers = {}): Grid {
    check.object("layers", layers, ["costs", "terrain"]);
    return Grid.fromData({ rows, cols, kinds, ...layers } as GridData);
  }

  static fromData(data: GridData): Grid {
    return Grid.#of(cells.fromData(native, data), data.source !== undefined);
  }

  toData(): GridData {
    return cells.toData(this.#cells);
  }

  get #cells(): cells.Cells {
    if (!this.#native) throw new TypeError("this grid was freed; use it before free()");
    return this.#native;
  }

  get rows(): number {
    return this.#cells.rows();
  }

  get cols(): number {
    return this.#cells.cols();
  }

  get shape(): [number, number] {
    return [this.rows, this.cols];
  }

  /** A copy, rows first, as `costs` and `terrain` are. */
  get kinds(): Uint8Array {
    return cells.layer(this.#cells, Uint8Array, this.#cells.readKinds);
  }

  get costs(): Float64Array {
    return cells.layer(this.#cells, Float64Array, this.#cells.readCosts);
  }

  get terrain(): Uint8Array {
    return cells.layer(this.#cells, Uint8Array, this.#cells.readTerrain);
  }

  /** The cells that the map marks as starts. */
  get starts(): Position[] {
    return this.#cells.info().starts;
  }

  get goals(): Position[] {
    return this.#cells.info().goals;
  }

  get items(): { at: Position; item: Item }[] {
    return cells.items(this.#cells);
  }

  get links(): Link[] {
    return cells.links(this.#cells);
  }

  get fences(): Fence[] {
    return cells.fences(this.#cells);
  }

  get(cell: Position, options: Notation = {}): Kind {
    return this.#cells.get(check.position("cell", cell), notation(options)) as Kind;
  }

  /** Edits cells, cheaply. What is not given stays as it is, and on an error nothing changes. */
  set(at: Positions, change: Kind | (Change & Notation)): void {
    const given = typeof change === "number" ? { kind: change } : change;
    const written = notation(given, "kind", "cost", "terrain");
    const { kind, cost, terrain } = given as Change;
    if ((kind ?? cost ?? terrain) === undefined)
      throw new TypeError("set has nothing to change; give kind, cost or terrain");
    const chosen = check.positions("cells", at);
    this.#cells.set(
      chosen,
      written,
      kind === undefined ? kind : check.kind("kind", kind),
      cost === undefined ? cost : check.oneEach("cost", cost, chosen.length / 2),
      terrain === undefined ? terrain : check.whole("terrain", terrain, 255),
    );
  }

  /** Puts an item on each cell, and gives the cell the kind that the item lies on. `null` clears them. */
  put(at: Positions, item: Item | null, options: Notation = {}): void {
    cells.put(this.#cells, at, item, notation(options));
  }

  /** Adds a move from one cell to any other. A cell with a `forced` link can be left by its links alone. */
  link(
    from: Position,
    to: Position,
    options: { price?: number; both?: boolean; forced?: boolean } & Notation = {},
  ): void {
    const written = notation(options, "price", "both", "forced");
    const { price = 0, both, forced } = options;
    this.#cells.link(
      cells.both(from, to),
      written,
      check.number("price", price),
      check.flag("both", both),
      check.flag("forced", forced),
    );
  }

  unlink(from: Position, to: Position, options: Notation = {}): void {
    this.#cells.unlink(cells.both(from, to), notation(options));
  }

  /** Forbids the step from a cell to its neighbour. With `both` it is a thin wall. */
  fence(from: Position, to: Position, options: { both?: boolean } & Notation = {}): void {
    this.#cells.fence(cells.both(from, to), notation(options, "both"), check.flag("both", options.both));
  }

  unfence(from: Position, to: Position, options: Notation = {}): void {
    this.#cells.unfence(cells.both(from, to), notation(options));
  }

  /** A grid that is edited apart from this one. The cells are copied at the first edit of either. */
  copy(): Grid {
    return Grid.#of(this.#cells.copy(), this.#mayLackWalls);
  }

  /** The map as a mover sees it that is `size` cells square, or round with a `radius`, in metres with `world`. */
  forMover(body: { size: number } | { radius: number; world?: boolean }): Grid {
    const written = notation(body as Notation, "size", "radius");
    const size = "size" in body ? check.whole("size", body.size) : undefined;
    const radius = "radius" in body ? check.number("radius", body.radius) : undefined;
    if ((size ?? radius) === undefined) throw new TypeError("forMover has no body; give size or radius");
    return Grid.#of(this.#cells.forMover(size, radius, written));
  }

  #keywords(rules: Rules): object {
    const keywords = check.keywords(rules);
    if (this.#mayLackWalls) this.#mayLackWalls = !this.#cells.checkBreaks(keywords);
    return keywords;
  }

  #question(start: Ends, goal: Ends, rules: Rules) {
    return [check.ends("start", start), check.ends("goal", goal), this.#keywords(rules)] as const;
  }

  /**
   * The best route from any start to any goal: least cost, then fewest uses. `null` when there is none.
   * With `nearest` there is always one: failing a goal, it ends at the reachable open cell closest to one.
   */
  route(start?: Ends, goal?: Ends, options: Rules & { nearest?: boolean } = {}): Route | null {
    const { nearest, ...rules } = check.object("rules", options);
    const question = this.#question(start, goal, rules);
    if (!check.flag("nearest", nearest)) return this.#cells.route(...question) ?? null;
    const [route, found] = this.#cells.nearest(...question);
    return { ...route, found };
  }

  /** The cost of the best route. It takes less time and memory than the route itself. */
  routeCost(start?: Ends, goal?: Ends, rules: Rules = {}): number | null {
    return this.#cells.cost(...this.#question(start, goal, rules)) ?? null;
  }

  /** For "break" and each ability given, the least cap with which a route exists; `null` if none is enough. */
  needs(start?: Ends, goal?: Ends, rules: Rules = {}): Record<string, number | null> {
    return Object.fromEntries(this.#cells.needs(...this.#question(start, goal, rules)));
  }

  /** What each further use buys, fewest uses first. With no ability given, it means unlimited breaks. */
  tradeoff(start?: Ends, goal?: Ends, rules: Rules = {}): Route[] {
    return this.#cells.tradeoff(...this.#question(start, goal, rules));
  }

  /** The best route into a situation from which no goal can be reached, or `null` if the player cannot get stuck. */
  traps(start?: Ends, goal?: Ends, rules: Rules = {}): Route | null {
    return this.#cells.traps(...this.#question(start, goal, rules)) ?? null;
  }

  /** The cost of the best route from the starts to every cell. */
  reach(start?: Ends, options: Rules & Reach = {}): Field {
    return this.#reach(check.ends("start", start), false, options);
  }

  /** The cost of the best route from every open cell to the goals: one search for a whole crowd. */
  reachTo(goal?: Ends, options: Rules & Reach = {}): Field {
    return this.#reach(check.ends("goal", goal), true, options);
  }

  #reach(sources: unknown, toGoals: boolean, options: Rules & Reach): Field {
    const { within = Infinity, initial, ...rules } = check.object("rules", options);
    const limit = check.number("within", within) === Infinity ? undefined : within;
    const costs = initial === undefined ? initial : check.numbers("initial", initial);
    const field = this.#cells.reach(sources, toGoals, this.#keywords(rules), limit, costs);
    return new Field(field, this.rows * this.cols, toGoals);
  }

  /** The best route from each start to its own goal. One start, or one goal, serves for all. */
  batch(starts: Positions, goals: Positions, options: Rules & { steps?: boolean } = {}): Batch {
    const { steps, ...rules } = check.object("rules", options);
    const [from, to] = [check.positions("starts", starts), check.positions("goals", goals)];
    const count = (from.length === 2 ? to : from).length / 2;
    if (to.length !== 2 && to.length !== 2 * count) {
      throw new RangeError(`there are ${count} starts and ${to.length / 2} goals; give as many, or one position`);
    }
    const keywords = this.#keywords(rules);
    const none = () => new Int32Array(count).fill(-1);
    const uses = new Map(this.#cells.abilities(keywords).map((name) => [name, none()]));
    const batch = { costs: new Float64Array(count).fill(Infinity), moves: none() };
    const routes: (Route | null)[] | undefined = check.flag("steps", steps) ? [] : undefined;
    for (let index = 0; index < count; index++) {
      const end = (pairs: Float64Array) => (pairs.length === 2 ? pairs : pairs.subarray(2 * index, 2 * index + 2));
      const route = this.#cells.route(end(from), end(to), keywords) ?? null;
      routes?.push(route);
      if (!route) continue;
      batch.costs[index] = route.cost;
      batch.moves[index] = route.moves;
      for (const [name, used] of Object.entries(route.uses)) {
        const counts = uses.get(name) ?? none();
        counts[index] = used;
        uses.set(name, counts);
      }
    }
    return { ...batch, uses: Object.fromEntries(uses), ...(routes && { routes }) };
  }

  /**
   * Whether a plan is legal. For a list of positions, the start included, the best choice of abilities is taken.
   * The ends are those given, else the map's markers, else the plan's own.
   */
  verify(plan: Route | Positions, start?: Ends, goal?: Ends, rules: Rules = {}): Verdict {
    const question = this.#question(start, goal, rules);
    const found = this.#cells.verify(cells.plan(native, this.#cells, plan, rules), ...question);
    if (typeof found[0] === "number") return { legal: false, move: found[0], why: found[1] as string };
    return { legal: true, cost: found[0].cost, best: found[1] as number, route: found[0] };
  }

  /** Gives the memory back now, and not when the garbage collector gets to it. */
  free(): void {
    this.#native?.free();
    this.#native = undefined;
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

/** Picks out `xy` and `world`, and refuses any further option but `others`. */
function notation(options: Notation, ...others: string[]): Notation {
  const { xy, world } = check.object("options", options, [...others, "xy", "world"]);
  return { xy, world };
}
