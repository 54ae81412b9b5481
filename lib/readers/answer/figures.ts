import { decimalOf, FIGURE_IN_LINE } from "@/lib/base/figures";

/** "11 p.m.", "23:00" and "23 Uhr" are hours, however the prompt gave them. */
const CLOCK_TIME = /\b\d\d?(?::\d\d)? ?(?:[ap]\.?m\b|uhr\b|h\b)|\b\d\d?[:h]\d\d\b/gi;
const NARROW_SPACES = /[\u00a0\u202f]/g;
const DIGITS = /\d+/g;

/** In any country's spelling: "3,000", "3.000" and "3 000" are the same. */
function figuresIn(text: string): number[] {
  const plain = text.replace(NARROW_SPACES, " ");
  const figures = [...plain.matchAll(FIGURE_IN_LINE)].map(([, figure = ""]) => Number(decimalOf(figure)));
  // The parts of a date, and whatever else is no figure as a whole.
  const others = plain.replace(FIGURE_IN_LINE, " ").match(DIGITS) ?? [];
  return [...figures, ...others.map(Number)];
}

/** Returns a test of whether a model's words hold only figures that its prompt gave, rounded or not. */
export function figureCheck(prompt: string): (text: string) => boolean {
  const given = new Set(figuresIn(prompt).flatMap((figure) => [figure, Math.round(figure)]));
  return (text) => figuresIn(text.replace(CLOCK_TIME, "")).every((figure) => given.has(figure));
}
