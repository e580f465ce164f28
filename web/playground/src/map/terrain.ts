/** Draws the cells: one image with a pixel for each, and over it as much detail as the zoom has room for. */

import type { Kind, Position } from "wallhop";
import { OPEN, PIT, ROCK, WALL, type Level } from "../model/level.js";
import { brief } from "../words/numbers.js";
import type { Frame, Point } from "./frame.js";
import { PATTERNS } from "./marks.js";
import * as palette from "./palette.js";
import { type Canvas, addLine, setFont, stamp, stroke, write } from "./pen.js";

const SMALLEST_SHAPED_CELL = 8;
const SMALLEST_NUMBERED_CELL = 22;
const SHADES = 64;

/** The numbers that a ramp of colours stands for. */
export interface Scale {
  of: "reach" | "cost";
  ramp: readonly string[];
  values: Float64Array;
  low: number;
  high: number;
}

export interface Terrain {
  image: OffscreenCanvas;
  scale?: Scale;
}

/** Shades open cells by the reach if there is one, and else by their own costs. */
export function terrainOf({ rows, cols, kinds, costs }: Level, reach?: Float64Array): Terrain {
  const scale = reach ? scaleOf("reach", palette.REACH, reach) : costs && scaleOf("cost", palette.CELL_COST, costs);
  const plain = pixelsOf(palette.KINDS.map(palette.rgb));
  const shades = pixelsOf(
    Array.from({ length: SHADES }, (_, shade) => palette.along(scale?.ramp ?? [], shade / (SHADES - 1))),
  );
  const data = new ImageData(cols, rows);
  const pixels = new Uint32Array(data.data.buffer);
  for (let index = 0; index < pixels.length; index++) {
    const kind = kinds[index] ?? OPEN;
    const value = scale?.values[index] ?? Infinity;
    const isShaded = scale && kind === OPEN && value < Infinity;
    pixels[index] = (isShaded ? shades[Math.round(shareOf(scale, value) * (SHADES - 1))] : plain[kind]) ?? 0;
  }
  const image = new OffscreenCanvas(cols, rows);
  image.getContext("2d")?.putImageData(data, 0, 0);
  return { image, scale };
}

function scaleOf(of: Scale["of"], ramp: readonly string[], values: Float64Array): Scale | undefined {
  let [low, high] = [Infinity, -Infinity];
  for (let index = 0; index < values.length; index++) {
    const value = values[index] ?? Infinity;
    if (value < low) low = value;
    if (value > high && value < Infinity) high = value;
  }
  return of === "cost" && low === 1 && high === 1 ? undefined : { of, ramp, values, low, high };
}

function shareOf({ low, high }: Scale, value: number): number {
  return high > low ? (value - low) / (high - low) : 0;
}

function pixelsOf(colors: palette.Rgb[]): Uint32Array {
  return new Uint32Array(Uint8Array.from(colors.flatMap((color) => [...color, 255])).buffer);
}

export function drawTerrain(canvas: Canvas, frame: Frame, level: Level, { image, scale }: Terrain): void {
  const { cell } = frame;
  const [[top, left], [bottom, right]] = frame.visible;
  const [rows, cols] = [bottom - top + 1, right - left + 1];
  const [x, y] = [frame.left + left * cell, frame.top + top * cell];
  // Smoothing keeps a thin wall in sight when several cells share a pixel.
  canvas.imageSmoothingEnabled = cell * devicePixelRatio < 2;
  canvas.drawImage(image, left, top, cols, rows, x, y, cols * cell, rows * cell);
  const border = new Path2D();
  border.rect(frame.left, frame.top, level.cols * cell, level.rows * cell);
  stroke(canvas, border, palette.BORDER, 1);
  drawRulers(canvas, frame);
  if (cell < SMALLEST_SHAPED_CELL) return;

  const lines = new Path2D();
  for (let row = 1; row < rows; row++) addLine(lines, [x, y + row * cell], [x + cols * cell, y + row * cell]);
  for (let col = 1; col < cols; col++) addLine(lines, [x + col * cell, y], [x + col * cell, y + rows * cell]);
  stroke(canvas, lines, palette.GRID_LINE, 1);

  const cells = Array.from({ length: rows * cols }, (_, n) => {
    const at: Position = [top + Math.floor(n / cols), left + (n % cols)];
    const index = at[0] * level.cols + at[1];
    return { center: frame.center(at), kind: level.kinds[index] as Kind, value: scale?.values[index] ?? Infinity };
  });
  for (const kind of [PIT, ROCK]) {
    const [pattern, centers] = [PATTERNS[kind], cells.filter((cell) => cell.kind === kind).map(({ center }) => center)];
    if (pattern) stamp(canvas, { shapes: [pattern] }, centers, cell);
  }
  if (!scale) return;
  setFont(canvas, Math.min(13, cell * 0.36));
  for (const { center, kind, value } of cells) {
    if (kind > WALL || value === Infinity || (scale.of === "cost" && value === 1)) continue;
    const shade = palette.along(scale.ramp, shareOf(scale, value));
    if (kind === WALL) {
      // A wall keeps its colour as a rim.
      const side = cell * (cell < SMALLEST_NUMBERED_CELL ? 0.4 : 0.66);
      canvas.fillStyle = `rgb(${shade.join()})`;
      canvas.fillRect(center[0] - side / 2, center[1] - side / 2, side, side);
    }
    if (cell >= SMALLEST_NUMBERED_CELL) write(canvas, brief(value), center, palette.contrasting(shade));
  }
}

/** Numbers the rows and columns, where the map's edge is on the screen and has room beside it. */
function drawRulers(canvas: Canvas, frame: Frame): void {
  const step =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => step * frame.cell >= 16 + 5 * Math.log10(frame.cols)) ?? 1000;
  const [first, last] = frame.visible;
  setFont(canvas, 10);
  for (const axis of [0, 1] as const) {
    for (let n = Math.ceil(first[axis] / step) * step; n <= last[axis]; n += step) {
      const [x, y] = frame.center([n, n]);
      const half = canvas.measureText(String(n)).width / 2;
      const point: Point = axis === 0 ? [frame.left - 5 - half, y] : [x, frame.top - 9];
      if (point[0] >= half && point[1] >= 5) write(canvas, String(n), point, palette.FAINT_INK);
    }
  }
}
