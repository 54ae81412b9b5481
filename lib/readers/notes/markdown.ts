import MarkdownIt from "markdown-it";
import { isObservationLine } from "@/lib/catalog/rules/observation-line";
import { isTableRule, rowAsLines, splitCells } from "./table";

/** One thing that the user wrote: a bullet, a line, a table row or a heading with its fields. */
export interface Entry {
  /** Without Markdown. */
  text: string;
  /** The headings, lead-in lines and parent bullets above it, nearest first. */
  context: string[];
  isHeading: boolean;
  /** The first and last of the file's lines that it takes up, from 0. */
  span: [number, number];
}

interface Line extends Omit<Entry, "context"> {
  /** A line belongs to the nearest one above it with a smaller depth. */
  depth: number;
  followsBlank: boolean;
}

/** Longer lines are read in pieces, which bounds the work of every pattern that sees them. */
const MAX_ENTRY_LENGTH = 1500;
const WRAPPED_LINE_LENGTH = 60;
const LEAD_IN_DEPTH = 7;
const BODY_DEPTH = 8;
const ROW = { depth: BODY_DEPTH + 1, isHeading: false };

/** What people type for a heading or a bullet, though Markdown takes it for text. */
const TIGHT_HEADING = /^(#{1,6})(?=[A-Z])/;
const OTHER_BULLET = /^(?:[•–—·▪◦→]|-(?![\s-]))\s*(?!\d)/;
const CHECKBOX = /^\[[ xX]?\]\s*/;
const DONE = /^(?:\[[xX]\]|✅|✔|✓)/;
const DIVIDER = /^(?:[-*_=\s]{3,}|(?:```|~~~).*)$/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const BOLD_LINE = /^(\*\*|__)[^*_\d]+\1:?$/;
const CAPITALS_LINE = /^(?!NO )[A-Z][A-Z &/-]{3,30}$/;
const LEAD_IN = /^\D*:$|^all (?:amounts|figures|limits) \D*$/i;
const EXAMPLE = /^\(?(?:e\.g\.|(?:for )?examples?\s?[:,])|^examples?$/i;
const PLACEHOLDER = /^\[[^\]]*\]$/;

/** Lines such as "Spent: $0", which say something about the line or the heading above them. */
const FIELD =
  /^(?:(?:monthly|weekly|yearly|annual|current|target|total|amount) )?(?:limit|budget(?:ed)?|cap|max|allocated|target|amount|spent|used|remaining|left|current|saved|progress|balance|deadline|date|due|timeline|priority|status|period|frequency|covers|includes|apr|why|notes?)(?: so far| this (?:month|week|year))?\s?:/i;
const FOLLOW_UP_FIELD = /^(?:spent|used|remaining|left|saved|progress|deadline)\b/i;

/** Keeps the line breaks. A comment that is never closed hides its own line, not the rest of the note. */
function withoutComments(markdown: string): string {
  const [before = "", ...opened] = markdown.split("<!--");
  const hide = (part: string) =>
    part.replace(/^[\s\S]*?-->|^.*/, (comment) => comment.replace(/[^\r\n]/g, ""));
  return before + opened.map(hide).join("");
}

const parser = new MarkdownIt({ html: true }).disable(["html_block", "reference"]);

type Token = ReturnType<typeof parser.parse>[number];

/** What the tokens show, without what is struck out. */
function textOf(tokens: Token[]): string {
  let isStruck = false;
  const pieces = tokens
    .flatMap(({ children }) => children ?? [])
    .map(({ type, content }) => {
      if (type === "s_open" || type === "s_close") isStruck = type === "s_open";
      return isStruck ? "" : type === "html_inline" ? " " : content;
    });
  return pieces
    .join("")
    .toWellFormed()
    .replace(/\p{Extended_Pictographic}|\uFE0F|\u200D|\.{4,}|…+/gu, " ")
    .replaceAll("*", "")
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}

const plain = (markdown: string) => textOf(parser.parseInline(markdown, {}));

function inPieces(line: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (line.length - start > MAX_ENTRY_LENGTH) {
    const length = line.slice(start, start + MAX_ENTRY_LENGTH).lastIndexOf(". ") + 1 || MAX_ENTRY_LENGTH;
    pieces.push(line.slice(start, start + length));
    start += length;
  }
  return [...pieces, line.slice(start)];
}

/** Lines are parsed one by one: people lay a note out by eye, and Markdown would run its lines together. */
function readLine(raw: string, next: string): Omit<Line, "followsBlank" | "span"> {
  const body = raw.replace(/^[\s>]+/, "").trimEnd();
  const tokens = parser.parse(body.replace(TIGHT_HEADING, "$1 ").replace(OTHER_BULLET, "- "), {});
  const [block] = tokens;
  const text = textOf(tokens);
  if (block?.type === "heading_open") return { text, depth: block.markup.length, isHeading: true };

  const indent = raw.replaceAll("\t", "    ").search(/\S/);
  if (block?.type.endsWith("list_open")) {
    const isDone = DONE.test(tokens.find(({ type }) => type === "inline")?.content ?? "");
    return {
      text: isDone ? "" : text.replace(CHECKBOX, ""),
      depth: BODY_DEPTH + 1 + indent,
      isHeading: false,
    };
  }
  const isUnderlined = UNDERLINE.test(next.trim()) && !/\d/.test(text);
  const isHeading = isUnderlined || BOLD_LINE.test(body) || CAPITALS_LINE.test(text) || LEAD_IN.test(text);
  return { text, depth: isHeading ? LEAD_IN_DEPTH : BODY_DEPTH + indent, isHeading };
}

/** An editor that wraps at a fixed width leaves the rest of a sentence on the next line. */
function continues(previous: Line, raw: string): boolean {
  const { text, isHeading } = previous;
  const isCutShort = !isHeading && text.length >= WRAPPED_LINE_LENGTH && !/[.!?)]$/.test(text);
  return isCutShort && text.length < MAX_ENTRY_LENGTH && /^\s*[a-z$€£][^:]*$/.test(raw);
}

function readLines(markdown: string): Line[] {
  const rawLines = withoutComments(markdown)
    .split(/\r\n|\r|\n/)
    .flatMap((line, at) => (isObservationLine(line) ? [] : inPieces(line).map((raw) => ({ raw, at }))));
  const lines: Line[] = [];
  let header: string[] = [];
  let followsBlank = true;

  for (const [index, { raw, at }] of rawLines.entries()) {
    const next = rawLines[index + 1]?.raw ?? "";
    const place: Pick<Line, "span" | "followsBlank"> = { span: [at, at], followsBlank };
    const previous = lines.at(-1);
    const cells = splitCells(raw)?.map(plain);
    if (isTableRule(raw)) continue;
    if (!cells) header = [];

    if (raw.trim() === "" || DIVIDER.test(raw.trim())) {
      followsBlank = true;
      continue;
    }
    if (cells && isTableRule(next) && !/[$€£]\s?\d/.test(raw)) header = cells;
    else if (cells) lines.push(...rowAsLines(cells, header).map((text) => ({ ...ROW, text, ...place })));
    else if (previous && !followsBlank && continues(previous, raw))
      Object.assign(previous, { text: `${previous.text} ${plain(raw)}`, span: [previous.span[0], at] });
    else lines.push({ ...readLine(raw, next), ...place });
    followsBlank = false;
  }
  return lines;
}

/** The entry that a field such as "Limit: $200" describes, if there is one. */
function ownerOfField(line: Line, parent: Entry | undefined, previous: Entry | undefined): Entry | undefined {
  if (!FIELD.test(line.text)) return undefined;
  if (parent && previous === parent) return parent;
  return FOLLOW_UP_FIELD.test(line.text) && !line.followsBlank ? previous : undefined;
}

/** Reads a note as a person would, leaving out comments, examples, what is ticked off and Keepsake's own lines. */
export function readEntries(markdown: string): Entry[] {
  const entries: Entry[] = [];
  let above: { depth: number; title: string; entry: Entry }[] = [];

  for (const line of readLines(markdown)) {
    const endsLeadIn =
      line.followsBlank && line.depth === BODY_DEPTH && entries.at(-1) !== above.at(-1)?.entry;
    above = above.filter(({ depth }) => depth < line.depth && !(endsLeadIn && depth === LEAD_IN_DEPTH));
    const context = above.map(({ title }) => title).reverse();
    const text = line.text.replace(/:$/, "");
    if (text === "" || PLACEHOLDER.test(text)) continue;

    const owner = ownerOfField(line, above.at(-1)?.entry, entries.at(-1));
    if (owner && owner.text.length < MAX_ENTRY_LENGTH) {
      owner.text += `${/[:\d]/.test(owner.text) ? "," : ":"} ${text.replace(/\s?:/, "")}`;
      owner.isHeading = false;
      owner.span = [owner.span[0], line.span[1]];
      continue;
    }
    const entry = { text, context, isHeading: line.isHeading, span: line.span };
    entries.push(entry);
    // A few words above a list are its heading, but a sentence is not.
    const isSentence = line.depth === BODY_DEPTH && /\d|[.!?]$|(?: \S+){5}/.test(text);
    if (!isSentence) above.push({ depth: line.depth, title: text, entry });
  }
  return entries.filter(({ text, context }) => ![text, ...context].some((part) => EXAMPLE.test(part)));
}

const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|approx|incl|excl|max|vs|[ap]\.m|mo|Rs|Dr|St))[.!?]+\s+/i;
/** An abbreviation may end its sentence too: "$60/mo. Books get $30". */
const ABBREVIATED_END = /(?<=\b(?:max|mo))\.\s+(?=\p{Lu}\p{Ll})/u;

export function sentencesOf(text: string): string[] {
  return text
    .split(SENTENCE_END)
    .flatMap((part) => part.split(ABBREVIATED_END))
    .map((sentence) => sentence.replace(/[.!]$/, "").trim())
    .filter(Boolean);
}
