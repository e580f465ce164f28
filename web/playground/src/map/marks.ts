/** The badges, as SVG paths, so that the canvas, the tools and the legend share them. A cell spans -14 to 14. */

import type { Item, Kind } from "wallhop";
import * as palette from "./palette.js";

export const CELL_UNITS = 28;

export interface Shape {
  path: string;
  fill?: string;
  /** Drawn under the fill. */
  stroke?: string;
  width?: number;
}

export interface Mark {
  shapes: Shape[];
  label?: { text: string; color: string; size: number; x?: number; y?: number };
}

const circle = (radius: number, x = 0, y = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
const square = (half: number): string => `M${-half} ${-half}H${half}V${half}H${-half}Z`;

function star(corners: number, outer: number, inner = outer): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, length] = [(corner / corners) * 2 * Math.PI, corner % 2 ? inner : outer];
    return `${(length * Math.sin(angle)).toFixed(2)} ${(-length * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join("L")}Z`;
}

const dark = (path: string, fill: string): Shape => ({ path, fill, stroke: palette.PAPER, width: 2.6 });
const light = (path: string, fill: string): Shape => ({ path, fill, stroke: palette.INK, width: 1.8 });

export const START: Mark = {
  shapes: [dark(circle(10), palette.START)],
  label: { text: "S", color: palette.PAPER, size: 12 },
};
export const GOAL: Mark = {
  shapes: [light(square(9), palette.GOAL)],
  label: { text: "G", color: palette.INK, size: 12 },
};
export const VIA: Mark = {
  shapes: [light(star(4, 11), palette.PAPER)],
  label: { text: "V", color: palette.INK, size: 10 },
};
export const TRAP: Mark = {
  shapes: [dark(circle(10), palette.TRAP), { path: "M-4 -4L4 4M4 -4L-4 4", stroke: palette.PAPER, width: 2.4 }],
};
/** Where a route that falls short comes nearest. */
export const NEAREST: Mark = {
  shapes: [{ path: circle(4), fill: palette.PAPER, stroke: palette.FAINT_INK, width: 5 }],
};

const BREAK: Mark = { shapes: [light(star(16, 11.2, 6), palette.BREAK)] };
const JUMP: Mark = { shapes: [dark(star(3, 9.5), palette.JUMP)] };
const OWN_ABILITY: Mark = { shapes: [dark(star(4, 8.8), palette.OWN_ABILITY)] };

export function ofUse(ability: string): Mark {
  return ability === "break" ? BREAK : ability === "jump" ? JUMP : OWN_ABILITY;
}

export function colorOfMove(action: string): string {
  return action === "link" ? palette.LINK : (ofUse(action).shapes[0]?.fill ?? palette.INK);
}

/** A wave on a pit, hatching on a rock. */
export const PATTERNS: Partial<Record<Kind, Shape>> = {
  2: { path: "M-7.3 0C-1.8 -7.3 1.8 7.3 7.3 0", stroke: palette.PIT_PATTERN, width: 1.4 },
  3: { path: "M-7.3 1.8L1.8 -7.3M-1.8 7.3L7.3 -1.8", stroke: palette.ROCK_PATTERN, width: 1.4 },
};

export function tile(fill: string, ...shapes: (Shape | undefined)[]): Mark {
  return {
    shapes: [
      { path: square(12), fill, stroke: palette.BORDER, width: 2 },
      ...shapes.filter((shape) => shape !== undefined),
    ],
  };
}

export function ofKind(kind: Kind): Mark {
  return tile(palette.KINDS[kind], PATTERNS[kind]);
}

export function portal(text: string): Mark {
  return {
    shapes: [{ path: circle(8), fill: palette.PAPER, stroke: palette.LINK, width: 6 }],
    label: { text, color: palette.INK, size: text.length > 2 ? 7 : 11 },
  };
}

/** A key and its door share a colour and an initial. */
export function ofItem(item: Item): Mark {
  if ("cracked" in item)
    return { shapes: [{ path: "M-2 -11L2 -5L-3 0L3 5L0 11M-3 0L-9 2M2 -5L8 -4", stroke: palette.PAPER, width: 1.6 }] };
  if ("pickup" in item) {
    const text = item.uses === "unlimited" || item.uses === Infinity ? "+∞" : `+${item.uses}`;
    const badge =
      item.pickup === "break"
        ? light(star(16, 6, 3.2), palette.BREAK)
        : dark(star(item.pickup === "jump" ? 3 : 4, 5.5), colorOfMove(item.pickup));
    return { shapes: [light(circle(11.5), palette.PAPER), badge], label: { text, color: palette.INK, size: 7, y: 7 } };
  }
  const name = "key" in item ? item.key : item.door;
  const initial = [...name][0] ?? "";
  const color = palette.KEYS[((initial.codePointAt(0) ?? 0) + 3) % palette.KEYS.length] ?? palette.INK;
  return "key" in item
    ? {
        shapes: [dark(`${circle(6.8, -5.5)}M0 -1.8V1.8H4.5V5.5H7V1.8H9V6.5H12V-1.8Z`, color)],
        label: { text: initial, color: palette.PAPER, size: 10, x: -5.5 },
      }
    : {
        shapes: [dark("M-9.5 12V-2.5a9.5 9.5 0 0 1 19 0V12Z", color)],
        label: { text: initial, color: palette.PAPER, size: 13, y: 1 },
      };
}
