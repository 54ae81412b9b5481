import { normalizeNumber, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import type { Grid, Place } from "./grid";

/** A run of digits that could be somebody's number for something. */
export interface Figure extends Place {
  written: string;
  /** Normalised. For a masked figure, only the digits that show at its end. */
  value: string;
  isMasked: boolean;
  /** The airline's code that stands apart before it, as in "UA-AB123456". */
  code?: string;
  /** The words of its cell, back to the previous figure and on from this one. */
  before: string;
  after: string;
}

/** Bounds the work that one mail can ask for. A year's statement holds a few hundred. */
const MAX_FIGURES = 500;
const CONTEXT_LENGTH = 120;
const SHORTEST_WITH_CHECK_LETTER = 9;

const GROUP = String.raw`(?:[A-Zx*•●]{0,14}\d[\dA-Zx*•●]{0,24}|[Xx*•●]{2,16})(?![\p{L}\d])`;
const RUN = new RegExp(String.raw`(?<![\p{L}\d*•●])${GROUP}(?:[ .\p{Pd}]${GROUP}){0,7}`, "gu");
const MASK = /[Xx*•●]{2}/;
const ONLY_THE_END =
  /(?:\b(?:end(?:s|ing)(?: in| with)?|last (?:four|4)(?: digits)?|termin\S+ par|finissant par|ende[nt]d? (?:auf|mit)|endung)|\.\.\.|…)[ :]*$/i;
const CHECK_LETTER = /^[ -][A-Z](?![\p{L}\d'’-]| \p{Ll})/u;
const LETTER_PREFIX = /\b(?!ID|NO|NR|ALL|IHG|IS)[A-Z]{3}[ -]$/;
const LONG_FIRST_GROUP = /^[\dA-Z]{9,}(?=[ .])/;
const THOUSANDS = /^,\d{3}/;
const DATE = /^(?:\d{4}[-.]\d\d[-.]\d\d|\d\d?[-.]\d\d?[-.]\d{4})$/;
const PLACEHOLDER = /^(\d)\1+$/;
const PLAUSIBLE = /^(?:(?=(?:[A-Z]*\d){6})[\dA-Z]{6,20}|[A-Z]{2,5}\d{3,5}|(?=.*[A-Z])[\dA-Z]{6,7})$/;
const AIRLINE_CODE = /(?<![\p{L}\d])(?!ID|NO|NR|IS|RR|HH|FF|M[RS])([A-Z]{2})[ /-]{1,2}$/u;
/** In "1A2B3C4 25 miles", the number ends with its letters. */
const MIXED_FIRST_GROUP = /^(?=\d*[A-Z])[\dA-Z]{6,8}(?=[ .])/;

const fitsSomeProgram = (written: string) =>
  Object.values(PROGRAMS).some(({ shape }) => shape.test(normalizeNumber(written)));

/** Where the number in a run really ends: a balance may follow it, or a check letter after a space. */
function trimRun(run: string, after: string): string {
  const whole = run.replace(/(?<!\*)\*$/, "");
  const first = (LONG_FIRST_GROUP.exec(whole) ?? MIXED_FIRST_GROUP.exec(whole))?.[0];
  if (first && !MASK.test(whole)) return first;
  if (THOUSANDS.test(after)) return whole.replace(/ \d{1,3}$/, "");
  const withLetter = whole + (CHECK_LETTER.exec(after)?.[0] ?? "");
  return withLetter.length > SHORTEST_WITH_CHECK_LETTER && fitsSomeProgram(withLetter) ? withLetter : whole;
}

function readFigure(run: string, before: string, rest: string): Omit<Figure, keyof Place> | null {
  const trimmed = trimRun(run, rest);
  const after = (run + rest).slice(trimmed.length);
  if (MASK.test(trimmed) || ONLY_THE_END.test(before)) {
    const value = /\d{3,}[A-Z]?$/.exec(normalizeNumber(trimmed))?.[0] ?? "";
    return { written: trimmed, value, isMasked: true, before: before.replace(ONLY_THE_END, ""), after };
  }
  const letters = /^\d{4,8}$/.test(trimmed) ? (LETTER_PREFIX.exec(before)?.[0] ?? "") : "";
  const written = letters + trimmed;
  const value = normalizeNumber(written);
  if (!PLAUSIBLE.test(value) || DATE.test(trimmed) || PLACEHOLDER.test(value)) return null;
  const lead = before.slice(0, before.length - letters.length);
  const code = AIRLINE_CODE.exec(lead);
  return { written, value, isMasked: false, code: code?.[1], before: lead.slice(0, code?.index), after };
}

function* figuresInCell(cell: string, place: Place): Generator<Figure> {
  let previousEnd = 0;
  for (const { 0: run, index } of cell.matchAll(RUN)) {
    const end = index + run.length;
    const before = cell.slice(Math.max(previousEnd, index - CONTEXT_LENGTH), index);
    const figure = readFigure(run, before, cell.slice(end, end + CONTEXT_LENGTH));
    if (!figure) continue;
    previousEnd = end;
    yield { ...figure, ...place };
  }
}

export function findFigures(grid: Grid): Figure[] {
  const figures: Figure[] = [];
  for (const [row, cells] of grid.entries()) {
    for (const [column, cell] of cells.entries()) {
      for (const figure of figuresInCell(cell, { row, column })) {
        if (figures.push(figure) === MAX_FIGURES) return figures;
      }
    }
  }
  return figures;
}
