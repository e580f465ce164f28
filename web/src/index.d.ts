import type { Batch, Ends, Fence, GridData, Item, Kind, Layers, Link, Position, Positions, Route, Rules, Uses, Verdict } from "./types.js";

export * from "./types.js";

/** A search passed its time or memory limit. Bad values throw RangeError, and wrong types TypeError. */
export declare class LimitError extends Error {
  readonly limit: "time" | "memory";
}

/** Flat pairs as a list of positions. */
export declare function pairs(flat: ArrayLike<number>): [number, number][];

export declare class Grid {
  /** All open. */
  constructor(rows: number, cols: number);
  static fromRows(rows: readonly (string | ArrayLike<number | boolean>)[]): Grid;
  static fromArray(rows: number, cols: number, kinds: ArrayLike<number>, layers?: Layers): Grid;
  static fromData(data: GridData): Grid;
  toData(): GridData;
  readonly rows: number;
  readonly cols: number;
  readonly shape: [number, number];
  /** Copies, rows first. */
  readonly kinds: Uint8Array;
  readonly costs: Float64Array;
  /** The map's markers; may be empty. */
  readonly starts: Position[];
  readonly goals: Position[];
  readonly items: { at: Position; item: Item }[];
  readonly links: Link[];
  readonly fences: Fence[];
  get(cell: Position): Kind;
  set(cells: Positions, to: Kind | { kind?: Kind; cost?: number | ArrayLike<number>; terrain?: number }): void;
  put(cells: Positions, item: Item | null): void;
  link(from: Position, to: Position, options?: { price?: number; both?: boolean; forced?: boolean }): void;
  unlink(from: Position, to: Position): void;
  fence(from: Position, to: Position, options?: { both?: boolean }): void;
  unfence(from: Position, to: Position): void;
  copy(): Grid;
  forMover(body: { size: number } | { radius: number }): Grid;
  route(start?: Ends, goal?: Ends, rules?: Rules & { nearest?: boolean }): Route | null;
  routeCost(start?: Ends, goal?: Ends, rules?: Rules): number | null;
  needs(start?: Ends, goal?: Ends, rules?: Rules): Record<string, number | null>;
  tradeoff(start?: Ends, goal?: Ends, rules?: Rules): Route[];
  traps(start?: Ends, goal?: Ends, rules?: Rules): Route | null;
  reach(start?: Ends, rules?: Rules & { within?: number; initial?: ArrayLike<number> }): Field;
  reachTo(goal?: Ends, rules?: Rules & { within?: number; initial?: ArrayLike<number> }): Field;
  batch(starts: Positions, goals: Positions, rules?: Rules & { steps?: boolean }): Batch;
  verify(plan: Route | Positions, start?: Ends, goal?: Ends, rules?: Rules): Verdict;
  free(): void;
}

export declare class Field {
  /** Rows first; Infinity out of reach. */
  readonly costs: Float64Array;
  /** The cells reached, cheapest first, as flat pairs. */
  readonly cells: Int32Array;
  readonly cellCosts: Float64Array;
  cost(cell: Position): number;
  route(cell: Position, options?: { left?: Uses }): Route | null;
  nextSteps(cells: Positions, options?: { left?: Record<string, number | ArrayLike<number>> }): { cells: Int32Array; actions: (string | null)[] };
  free(): void;
}
