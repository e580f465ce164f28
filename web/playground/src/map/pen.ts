/** Strokes, text and marks on a canvas. */

import type { Point } from "./frame.js";
import { CELL_UNITS, type Mark } from "./marks.js";

export type Canvas = CanvasRenderingContext2D;

export function stroke(canvas: Canvas, path: Path2D, color: string, width: number, dash: number[] = []): void {
  canvas.strokeStyle = color;
  canvas.lineWidth = width;
  canvas.setLineDash(dash);
  canvas.stroke(path);
}

export function addLine(path: Path2D, from: Point, to: Point): void {
  path.moveTo(...from);
  path.lineTo(...to);
}

export function setFont(canvas: Canvas, size: number, weight = 400): void {
  canvas.font = `${weight} ${size}px Inter, system-ui, sans-serif`;
}

export function write(canvas: Canvas, text: string, [x, y]: Point, color: string): void {
  canvas.fillStyle = color;
  canvas.fillText(text, x, y);
}

/** Draws a mark at each point, as large as for a cell of side `size`. */
export function stamp(canvas: Canvas, { shapes, label }: Mark, points: Iterable<Point>, size: number): void {
  const paths = shapes.map((shape) => ({ ...shape, path: new Path2D(shape.path) }));
  const screen = canvas.getTransform();
  if (label) setFont(canvas, label.size, 700);
  for (const point of points) {
    canvas.translate(...point);
    canvas.scale(size / CELL_UNITS, size / CELL_UNITS);
    for (const { path, fill, stroke: color, width = 1 } of paths) {
      if (color) stroke(canvas, path, color, width);
      if (fill) {
        canvas.fillStyle = fill;
        canvas.fill(path);
      }
    }
    if (label) write(canvas, label.text, [label.x ?? 0, label.size * 0.05], label.color);
    canvas.setTransform(screen);
  }
}
