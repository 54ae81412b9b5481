import { z } from "zod";

/** A tilted box around a run of text. `x` and `y` are its middle, and `angle` is in radians. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  angle: number;
}

export type TextBox = Box & { text: string; score: number };

export const printedLineSchema = z.object({
  /** Left to right. */
  cells: z.array(
    z.object({
      text: z.string(),
      /** Against the page's usual type. */
      size: z.number(),
      /** How sure the recogniser is, from 0 to 1. */
      score: z.number(),
    }),
  ),
});
export type PrintedLine = z.infer<typeof printedLineSchema>;

/** How far, in heights of the type, two boxes of one row may be out of line. */
const OUT_OF_LINE = 0.5;
const NEIGHBOURS = 5;

export const isLong = ({ width, height }: Box): boolean => width > 3 * height;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** Paper curls, so the slope of a row is that of the long boxes near it. */
function slopeAt({ y }: Box, long: Box[]): number {
  const near = long.toSorted((a, b) => Math.abs(a.y - y) - Math.abs(b.y - y)).slice(0, NEIGHBOURS);
  return Math.tan(median(near.map(({ angle }) => angle)));
}

const overlaps = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - Math.max(a.height, b.height);

/** Puts boxes into rows, top to bottom. */
export function toRows(boxes: TextBox[]): PrintedLine[] {
  const long = boxes.filter(isLong);
  const middle = median(boxes.map(({ x }) => x));
  const usualHeight = median(boxes.map(({ height }) => height));
  const levelled = boxes.map((box) => ({ ...box, y: box.y - (box.x - middle) * slopeAt(box, long) }));
  const rows: TextBox[][] = [];
  for (const box of levelled.sort((a, b) => a.y - b.y)) {
    const row = rows.at(-1) ?? [];
    const isInLine = row.some((other) => box.y - other.y < OUT_OF_LINE * Math.min(box.height, other.height));
    if (isInLine && !row.some((other) => overlaps(box, other))) row.push(box);
    else rows.push([box]);
  }
  return rows.map((row) => ({
    cells: row
      .sort((a, b) => a.x - b.x)
      .map(({ text, height, score }) => ({ text, size: height / usualHeight, score })),
  }));
}
