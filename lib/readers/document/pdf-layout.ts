import { z } from "zod";
import { groupBy } from "@/lib/base/collections";

export const fragmentSchema = z.object({
  text: z.string(),
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
  /** Of its baseline, in radians. */
  angle: z.number(),
});
export type Fragment = z.infer<typeof fragmentSchema>;

/** Text with a wide gap on either side. Places are in points from the page's lower left corner. */
export interface PdfCell {
  text: string;
  left: number;
  right: number;
}

export interface PdfLine {
  cells: PdfCell[];
  y: number;
  height: number;
}

/** Gaps are judged against the height of the type. */
const GAPS = { line: 0.5, word: 0.15, column: 1 };

function cellsOf(row: Fragment[], columnGap: number): PdfCell[] {
  const cells: PdfCell[] = [];
  let before: Fragment | undefined;
  for (const fragment of row.toSorted((a, b) => a.x - b.x)) {
    const { text, x, width, height } = fragment;
    // Some generators make bold type by printing it twice.
    if (before?.text === text && x - before.x < width * GAPS.word) continue;
    const cell = cells.at(-1);
    const gap = cell ? (x - cell.right) / height : 0;
    if (!cell || gap > columnGap) cells.push({ text, left: x, right: x + width });
    else Object.assign(cell, { text: cell.text + (gap > GAPS.word ? " " : "") + text, right: x + width });
    before = fragment;
  }
  return cells;
}

/** A PDF holds loose pieces of text in any order. Those on one baseline are a line. */
export function layOutPage(fragments: Fragment[], { columnGap = GAPS.column } = {}): PdfLine[] {
  const rows: Fragment[][] = [];
  for (const fragment of fragments.toSorted((a, b) => b.y - a.y)) {
    const row = rows.at(-1);
    if (row?.[0] && row[0].y - fragment.y <= fragment.height * GAPS.line) row.push(fragment);
    else rows.push([fragment]);
  }
  return rows.map((row) => ({
    cells: cellsOf(row, columnGap),
    y: row[0]?.y ?? 0,
    height: row[0]?.height ?? 0,
  }));
}

/** Turns a page so that most of its text is level, and drops the rest: watermarks, and codes up the margin. */
export function levelText(fragments: Fragment[]): Fragment[] {
  const byAngle = groupBy(fragments, ({ angle }) => Math.round(angle * 10));
  const [most = []] = [...byAngle.values()].sort((a, b) => b.length - a.length);
  return most.map(({ x, y, angle, ...rest }) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { ...rest, x: x * cos + y * sin, y: y * cos - x * sin, angle: 0 };
  });
}
