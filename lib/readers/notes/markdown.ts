// Lines are parsed one by one: people lay a note out by eye, and Markdown would run its lines together.
import MarkdownIt from "markdown-it";
import { fold } from "@/lib/base/text";
import { NEUTRAL_COLUMN } from "@/lib/catalog/rules/headings";
import { isObservationLine } from "@/lib/catalog/rules/observation-line";

/** One thing that the user wrote, without its Markdown: a bullet, a line, a table row or a heading with its fields. */
export interface Entry {
  text: string;
  /** The headings, lead-in lines and parent bullets above it, nearest first. */
  context: string[];
  /** What else is said of it, which may change its sense. */
  remarks: string[];
  depth: number;
  isHeading: boolean;
  isBold: boolean;
  followsBlank: boolean;
  /** The first and last of the file's lines that it takes up, from 0. */
  span: [number, number];
}

/** A line belongs to the nearest one above it with a smaller depth. Headings have 1 to 6. */
const DEPTH = { leadIn: 7, body: 8, item: 9 };
/** Longer lines are read in pieces, which bounds the work of every pattern that sees them. */
const MAX_LENGTH = 1500;
const PIECE = new RegExp(`.{1,${MAX_LENGTH}}(?:$|\\.(?= ))|.{1,${MAX_LENGTH}}|^$`, "gs");
/** One that is never closed hides its own line, not the rest of the note. */
const COMMENT = /<!--(?:(?:(?!<!--)[\s\S])*?-->|.*)/g;
const MARKER =
  /^[\s>]*(?:(#{1,6})(?:\s+|(?=[A-Z]))|((?:[-*+]|\d+[.)])(?:\s+|$)|(?:[•–—·▪◦→]|-(?!-))\s*(?!\d)))?(.*)/s;
const BLANK = /^(?:\s*|[-*_=\s]{3,}|\s*(?:```|~~~).*)$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:+-]+$/;
const LEAD_IN = /^(?!NO )[A-Z][A-Z &/-]{3,30}$|^\D*:$|^[Aa]ll (?:amounts|figures|limits) \D*$/;
const EXAMPLE = /^\(?(?:e\.g\.|(?:for )?examples?\s?[:,])|^examples?$/i;
const SAYS_NOTHING = /^$|^\[[^\]]*\]$|^last (?:updated|modified)/i;
/** Lines such as "Limit: $200" describe the line that they are under, and those such as "Spent: $0" the one before. */
const FIELD =
  /^(?:(?:\w+ly|annual|current|target|total|amount) )?(?:(spent|used|remaining|left|saved|progress|deadline)|limit|budget(?:ed)?|cap|max|allocated|target|amount|current|balance|date|due|timeline|priority|status|period|frequency|covers|includes|apr|why|notes?)(?: so far| this \w+)?\s?:/i;

/** An editor that wraps at a fixed width leaves the rest of a sentence on the next line. */
const [CUT_SHORT, GOES_ON] = [/^.{59,}[^.!?)]$/, /^\s*[a-z$€£][^:|\t]*$/];

/** A quotation or a link's title is someone else's, and a tick or a cross after a line says how it went. */
const SETS_ASIDE = /^\s*>|^[^\p{L}[]*\[[^\]]+\]\([^)]+\)\s*$|(?<=[\p{L}\d][^\p{L}\d]{0,9})[✅✔✓☑❌✗✘✖❓]/u;
const STRUCK_OUT = /~~.+?~~|<(s|del|strike)>.*?<\/\1>/g;

const parser = new MarkdownIt({ html: true });

/** What inline Markdown shows, without what is struck out. */
function shown(markdown: string): string {
  const tokens = parser.parseInline(markdown.replace(STRUCK_OUT, ""), {})[0]?.children ?? [];
  const text = tokens.map(({ type, content }) => (type === "html_inline" ? " " : content)).join("");
  const bare = text.toWellFormed().replace(/\p{Extended_Pictographic}|\uFE0F|\u200D|\.{4,}|…+/gu, " ");
  return bare.replaceAll("*", "").replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
}

/** The cells of a Markdown row, or of one pasted from a spreadsheet. */
const cellsOf = (row: string) => row.replace(/^\||\|$/g, "").split(row.includes("|") ? "|" : /\t+/);

/** "Clothing | $200 | $0" under "Category | Limit | Spent" reads "Clothing: Limit $200, Spent $0". */
function readRow(cells: string[], header: string[]): string[] {
  const hasWord = (cell: string) => /\p{L}{2}/u.test(cell);
  // Each cell may be a sum of its own: under its name, or as in "Gas 120 | Fun 100".
  if (cells.every((cell) => /\d/.test(cell) && hasWord(cell) === (header.length === 0)))
    return cells.map((cell, at) => (header[at] ? `${header[at]}: ${cell}` : cell));
  const label = Math.max(0, cells.findIndex(hasWord));
  const rest = cells.flatMap((cell, at) => {
    const title = /\d/.test(cell) && header[at]?.replace(/^(?:amount|value|how much|sum)$/i, "");
    const isRowNumber = at === 0 && /^\d\d?\.?$/.test(cell);
    return at === label || isRowNumber || !/[\p{L}\d]/u.test(cell) ? [] : title ? `${title} ${cell}` : cell;
  });
  return [[cells[label], rest.join(", ")].filter(Boolean).join(": ")];
}

function readLines(markdown: string) {
  const lines = markdown.replace(COMMENT, (comment) => comment.replace(/[^\r\n]/g, "")).split(/\r\n|\r|\n/);
  const piecesOf = (line: string) => (isObservationLine(line) ? [] : (line.match(PIECE) ?? []));
  const raws = lines.flatMap((line, at) => piecesOf(line).map((raw) => ({ raw, at })));
  let [header, isFenced]: [string[], boolean] = [[], false];
  return raws.flatMap(({ raw, at }, index) => {
    const [before = "", next = ""] = [raws[index - 1]?.raw, raws[index + 1]?.raw];
    const [, hashes, bullet, body = ""] = MARKER.exec(raw.trimEnd()) ?? [];
    if (/^\s*(?:```|~~~)/.test(raw)) isFenced = !isFenced;
    // Sums are fenced to keep their columns, and words to quote them.
    const remarks = SETS_ASIDE.test(raw) || (isFenced && !/\d/.test(raw)) ? [raw.trim()] : [];
    const isBold = /^(\*\*|__)[^*_]+\1:?$/.test(body);
    const line = { at, raw, remarks, isBold, column: "", followsBlank: BLANK.test(before) };
    const isRow = !hashes && !bullet && /[|\t]/.test(body);
    const cells = isRow ? cellsOf(body).map(shown) : [];
    const isHeader = TABLE_RULE.test(next) && !/[$€£]\s?\d/.test(raw);
    if (TABLE_RULE.test(raw)) return [];
    if (!isRow || isHeader) header = cells;
    if (BLANK.test(raw) || (isRow && isHeader) || (bullet && /^(?:\[[xX]\]|✅|✔|✓)/.test(body))) return [];
    const column = /\d/.test(cells[0] ?? "") || NEUTRAL_COLUMN.test(fold(header[0] ?? "")) ? "" : header[0];
    if (isRow)
      return readRow(cells, header).map((text) => ({
        ...line,
        remarks: [...remarks],
        text,
        column,
        depth: DEPTH.item,
      }));

    const [text, indent] = [shown(body.replace(/^\[ ?\]/, "")), raw.replaceAll("\t", "    ").search(/\S/)];
    const isSetOff = /^(?:={3,}|-{3,})$/.test(next.trim()) || isBold;
    const isLeadIn = !bullet && (LEAD_IN.test(text) || (isSetOff && !/\d/.test(text)));
    const depth = isLeadIn ? DEPTH.leadIn : (bullet ? DEPTH.item : DEPTH.body) + indent;
    return { ...line, text, depth: hashes?.length ?? depth };
  });
}

/** Reads a note as a person would, leaving out comments, examples, what is ticked off and Keepsake's own lines. */
export function readEntries(markdown: string): Entry[] {
  const entries: Entry[] = [];
  let above: { depth: number; title: string; entry: Entry }[] = [];
  for (const { at, raw, column, text: written, ...layout } of readLines(markdown)) {
    const { followsBlank, depth } = layout;
    const [text, last] = [written.replace(/:$/, ""), entries.at(-1)];
    const endsLeadIn = followsBlank && depth === DEPTH.body && last !== above.at(-1)?.entry;
    const isWrapped =
      !followsBlank && last && !last.isHeading && CUT_SHORT.test(last.text) && GOES_ON.test(raw);
    if (!isWrapped)
      above = above.filter((line) => line.depth < depth && !(endsLeadIn && line.depth === DEPTH.leadIn));
    const field = FIELD.exec(text);
    const isField = field && (last === above.at(-1)?.entry || (field[1] && !followsBlank));
    if (last && last.text.length < MAX_LENGTH && (isWrapped || isField)) {
      const separator = /[:\d]/.test(last.text) ? "," : ":";
      last.text += isWrapped ? ` ${text}` : `${separator} ${text.replace(/\s?:/, "")}`;
      [last.isHeading, last.span[1]] = [false, at];
    } else if (!SAYS_NOTHING.test(text)) {
      const context = [...above.map(({ title }) => title).reverse(), ...(column ? [column] : [])];
      const entry: Entry = { ...layout, text, context, isHeading: depth < DEPTH.body, span: [at, at] };
      // Only in the note's title is "Sam's goals" likely to be the writer's own.
      const title =
        depth === 1 && entries.length === 0 ? text.replace(/^\S+'s (?=budget|goals|notes)/i, "") : text;
      entries.push(entry);
      // A few words above a list are its heading, but a sentence is only with a colon.
      const isLeadIn = text !== written || !/\d|[.!?]$|(?: \S+){5}/.test(text);
      if (depth !== DEPTH.body || isLeadIn) above.push({ depth, title, entry });
    }
  }
  return entries.filter(({ text, context }) => ![text, ...context].some((part) => EXAMPLE.test(part)));
}

/** An abbreviation ends its sentence only before a capital, as in "$60/mo. Books get $30". */
const SENTENCE_END =
  /(?<!\b(?:[Ee]\.g|i\.e|[Aa]pprox|[Ii]ncl|[Ee]xcl|[Mm]ax|vs|[ap]\.m|mo|R[Ss]|Dr|St))[.!?]+\s+|(?<=\b(?:max|mo))\.\s+(?=\p{Lu}\p{Ll})/u;

export const sentencesOf = (text: string): string[] =>
  text.split(SENTENCE_END).flatMap((sentence) => sentence.replace(/[.!]$/, "").trim() || []);
