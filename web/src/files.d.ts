import type { Ends, Field, Grid, Limits, Route, Rules } from "./index.js";

/** The command's map flags in camel case (wall, costs, layer, key, portal, ...), and: */
export interface LoadOptions {
  /** The file's name, for messages. */
  name?: string;
  /** The files that the map refers to, such as a ROS image or a Tiled tileset, by name. */
  files?: Record<string, Uint8Array | string>;
  /** Told what was skipped or is doubtful. By default `console.warn`. */
  onNote?: (note: string) => void;
  [flag: string]: unknown;
}

export declare function load(content: Uint8Array | ArrayBuffer | string, options?: LoadOptions): Grid;

export interface Scene {
  title?: string;
  route?: Route | readonly Route[] | null;
  /** A field, or its `costs`. */
  field?: Field | Float64Array;
  starts?: Ends;
  goals?: Ends;
}

export declare function svg(grid: Grid, scene?: Scene): string;
export declare function png(grid: Grid, scene?: Scene): Uint8Array;

export declare function problems(): { name: string; title: string }[];
export declare function judge(problem: string | number, input: string | Uint8Array, limits?: Limits): string;
/** The answer, and the map and route behind each case of the input. The grid's markers are its ends. */
export declare function explain(problem: string | number, input: string | Uint8Array, limits?: Limits): {
  answer: string;
  notes: string[];
  cases: { grid: Grid; rules: Rules; route: Route | null }[];
};
