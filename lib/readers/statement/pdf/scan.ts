import { fold } from "@/lib/base/text";
import { findDates } from "@/lib/base/written-dates";
import { type Cell, isMoney, type Line, type Money, textOf } from "./cells";
import { balanceNamedBy, type Figure, figureOf, figuresIn, isPlainlyStated } from "./figures";
import { type Heading, type Section, sectionNamedBy } from "./headings";
import { type Parts, partsOf } from "./parts";
import { asRowDate, type RowDate } from "./row-dates";

/** A transaction as printed, before it is known which of its amounts is which. */
export interface PrintedRow {
  line: Line;
  /** All of its lines. */
  lines: Line[];
  dates: RowDate[];
  /** It has no date of its own, so it has that of the row above. */
  isDateInherited: boolean;
  /** "Total Wine" is a shop, and "Total Ada Park" is a sum. */
  mayBeTotal?: boolean;
  /** Interest or a fee that only the summary lists. */
  isFromSummary?: boolean;
  /** In reading order. */
  words: Cell[];
  /** Where each of its columns of words starts. */
  lefts: number[];
  amounts: Money[];
  header: Heading[] | null;
  section: Section | null;
}

export interface Scan {
  rows: PrintedRow[];
  figures: (Figure & Pick<PrintedRow, "header">)[];
}

/** In heights of the type. */
const [WRAP_GAP, WRAP_OUTDENT, WRAP_INDENT] = [2.2, 1.5, 3];
/** Gaps that differ by less than this many points are the same. */
const SAME_GAP = 1;
const MAX_ROW_LINES = 12;
const NAMES_UNIT = /\p{Sc}|[A-Z]{3}/u;

function gapBetween(upper?: Parts, lower?: Parts): number {
  const isOnOnePage = upper && lower && upper.line.page === lower.line.page;
  return isOnOnePage ? upper.line.y - lower.line.y : Number.POSITIVE_INFINITY;
}

const isDated = ({ dates }: Parts) => dates.length > 0;
/** Another date follows the line's own within a word or two, as in "1 May 2026 until 31 May 2026". */
const namesPeriod = ({ text }: Parts) =>
  findDates(fold(text)).some(({ start }) => text.slice(0, start).split(" ").length <= 3);
const statesAFigure = ({ line }: Parts) => figuresIn(line, []).some(isPlainlyStated);
const isOnlyText = (parts?: Parts) => parts?.text && !isDated(parts) && !hasColumnAmount(parts);

/** A price abroad stands among the words, not in a column. */
const hasColumnAmount = ({ amounts, line }: Parts) =>
  amounts.some((money) => !money.isInline && money !== line.cells[0]);

function isAlignedWith({ lefts }: PrintedRow, { cells: [first], height }: Line): boolean {
  const offsets = lefts.map((left) => ((first?.left ?? 0) - left) / height);
  return offsets.some((offset) => offset >= -WRAP_OUTDENT && offset <= WRAP_INDENT);
}

/** Some banks print the price abroad right under the amount. */
function isPriceAbroad({ amounts: [own] }: PrintedRow, { amounts: [other] }: Parts): boolean {
  const hasUnits = own && other && NAMES_UNIT.test(own.text) && NAMES_UNIT.test(other.text);
  return Boolean(hasUnits) && own?.currency !== other?.currency;
}

/** Reads a statement's lines from top to bottom. */
class Scanner {
  readonly rows: PrintedRow[] = [];
  readonly figures: Scan["figures"] = [];
  private header: Heading[] | null = null;
  private section: Section | null = null;
  private isInTable = false;
  /** The row that the line above belongs to. */
  private open: PrintedRow | undefined;
  /** Lines of words that belong to the row below them. */
  private leading: Parts[] = [];
  /** Most banks print the amount on a row's first line, and some on its last. */
  private readonly endsWithAmount: boolean;

  constructor(private readonly all: Parts[]) {
    const dated = [...all.entries()].filter(
      ([, parts]) => isDated(parts) && parts.text && !namesPeriod(parts),
    );
    const awaiting = dated.filter(([at]) => this.awaitsAmount(at) && !this.hangsFromAbove(at));
    const trailing = all.filter((parts, at) => {
      const [upper, lower] = [all[at - 1], all[at + 1]];
      return isOnlyText(parts) && upper && hasColumnAmount(upper) && lower && isDated(lower);
    });
    this.endsWithAmount = awaiting.length > trailing.length;
    for (const [at, parts] of all.entries()) this.read(parts, at);
  }

  /** The line has no amount, and an undated one follows that has. */
  private awaitsAmount(at: number): boolean {
    const [own, ...below] = this.all.slice(at, at + MAX_ROW_LINES);
    const next = below.find((parts) => isDated(parts) || hasColumnAmount(parts));
    return own?.amounts.length === 0 && next !== undefined && !isDated(next) && !statesAFigure(next);
  }

  /** The line is nearer to the one above it than to the one below. */
  private hangsFromAbove(at: number): boolean {
    const { all } = this;
    return gapBetween(all[at - 1], all[at]) + SAME_GAP < gapBetween(all[at], all[at + 1]);
  }

  /** Whether the line is in the upper half of a description that is centred on the date and amount below it. */
  private leadsRow(at: number): boolean {
    const { all } = this;
    const count = all.slice(at, at + MAX_ROW_LINES).findIndex((parts) => !isOnlyText(parts));
    const [top, middle, bottom] = [all[at], all[at + count], all[at + 2 * count]];
    if (count < 1 || !middle || !isDated(middle) || !hasColumnAmount(middle)) return false;
    if (!all.slice(at + count + 1, at + 2 * count + 1).every(isOnlyText)) return false;
    const offset = (top?.words[0]?.left ?? 0) - (bottom?.words[0]?.left ?? 0);
    const isSetOff = gapBetween(all[at - 1], top) > gapBetween(top, all[at + 1]) + SAME_GAP;
    const isCentred = Math.abs(gapBetween(top, middle) - gapBetween(middle, bottom)) < SAME_GAP;
    return isCentred && Math.abs(offset) < SAME_GAP && (isSetOff || this.leading.length > 0);
  }

  private start({ line, dates, words, amounts }: Parts): PrintedRow {
    const { header, section, leading } = this;
    const row = {
      line,
      lines: [...leading.map((parts) => parts.line), line],
      dates: dates.length > 0 ? dates : (this.rows.at(-1)?.dates ?? []),
      isDateInherited: dates.length === 0,
      words: [...leading.flatMap((parts) => parts.words), ...words],
      lefts: [...(leading[0]?.words ?? []), ...words].map(({ left }) => left),
      amounts,
      header,
      section,
    };
    this.rows.push(row);
    [this.open, this.leading, this.isInTable] = [row, [], true];
    return row;
  }

  private extend(row: PrintedRow, { line }: Parts, words: Cell[]): void {
    if (row.lines.length >= MAX_ROW_LINES) return;
    if (row.lefts.length === 0) row.lefts = words.map(({ left }) => left);
    row.lines.push(line);
    row.words.push(...words);
  }

  private note(figures: Figure[]): void {
    this.figures.push(...figures.map((figure) => ({ ...figure, header: this.header })));
  }

  private read(parts: Parts, at: number): void {
    const { line, headings, margin } = parts;
    const above = this.all.slice(Math.max(0, at - 2), at).map((upper) => upper.line);
    this.note(figuresIn({ ...line, cells: margin }, []));
    if (line.cells.length === 0) return;
    if (headings) [this.header, this.open, this.isInTable] = [headings, undefined, true];
    else if (isDated(parts) && this.tookDated(parts, at)) return;
    else if (this.leadsRow(at)) this.leading.push(parts);
    else this.readUndated(parts, at, figuresIn(line, above));
  }

  /** False for a line that only starts with a date, such as the period in a title. */
  private tookDated(parts: Parts, at: number): boolean {
    const { line, dates, words, text, amounts } = parts;
    const [open, lastAmount] = [this.open, amounts.at(-1)];
    const gap = gapBetween(this.all[at - 1], parts);
    if (lastAmount && balanceNamedBy(text)) {
      this.note([figureOf(text, lastAmount, line)]);
      this.open = undefined;
      return true;
    }
    if (open?.amounts.length && !hasColumnAmount(parts) && gap <= line.height * WRAP_GAP) {
      const isOwnDate = open.isDateInherited && text && this.hangsFromAbove(at);
      const isPriced = open.amounts.some(({ isInline }) => isInline) && lastAmount;
      const isValueDate = open.lines.length === 1 && !isPriced && !this.awaitsAmount(at);
      if (isOwnDate) [open.dates, open.isDateInherited] = [dates, false];
      else if (isValueDate) open.dates = [...open.dates, ...dates].slice(0, 2);
      if (isOwnDate || isValueDate) {
        this.extend(open, parts, words);
        return true;
      }
    }
    if (!lastAmount && !this.isInTable && namesPeriod(parts)) return false;
    const isNamed = this.leading.length > 0 || words.some((cell) => !isMoney(cell) && !asRowDate(cell.text));
    return (isNamed || (!lastAmount && !text)) && Boolean(this.start(parts));
  }

  private readUndated(parts: Parts, at: number, stated: Figure[]): void {
    const { line, words, text, amounts } = parts;
    const { open } = this;
    const isClose = gapBetween(this.all[at - 1], parts) <= line.height * WRAP_GAP;
    const isWrapped = open !== undefined && !isDated(parts) && isClose && isAlignedWith(open, line);
    const last = this.rows.at(-1);
    // A day's rows may go on at the top of the next page.
    const isUnderWords = isWrapped || (this.all[at - 1]?.headings && last && isAlignedWith(last, line));
    const isAwaited = open?.amounts.length === 0;
    const isStated = stated.some(isPlainlyStated) && !(isWrapped && isAwaited);
    const hasAmount = hasColumnAmount(parts) && !(isWrapped && isPriceAbroad(open, parts));

    if (isAwaited && !isStated && (isWrapped || !text || open.words.length === 0)) {
      this.extend(open, parts, words);
      open.amounts = amounts;
    } else if (
      this.isInTable &&
      text &&
      !isDated(parts) &&
      !isStated &&
      (hasAmount || (isUnderWords && this.endsWithAmount))
    ) {
      // The date's column is not always the first.
      const dateCell = words.find((cell) => !isMoney(cell) && asRowDate(cell.text));
      const date = hasAmount && dateCell ? asRowDate(dateCell.text) : null;
      const own = date ? { dates: [date], words: words.filter((cell) => cell !== dateCell) } : {};
      const row = this.start({ ...parts, ...own });
      row.mayBeTotal = !date && stated.some(({ kind }) => kind === "total");
      this.note(stated);
    } else if (isWrapped && !(isStated && hasAmount)) this.extend(open, parts, line.cells);
    else {
      const kinds = stated.map(({ kind }) => kind);
      this.note(stated);
      if (!isStated)
        this.section = sectionNamedBy(textOf(line.cells.filter((cell) => !isMoney(cell)))) ?? this.section;
      if (kinds.includes("opening") && this.section === "aside") this.section = null;
      if (kinds.includes("closing") || kinds.includes("total")) this.isInTable = false;
      this.open = undefined;
    }
  }
}

/** Sorts a statement's lines into its transactions and the figures that it gives about them. */
export function scan(lines: Line[]): Scan {
  const { rows, figures } = new Scanner(partsOf(lines));
  return { rows: rows.filter(({ amounts }) => amounts.length > 0), figures };
}
