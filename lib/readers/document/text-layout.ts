export const CELL_SEPARATOR = " | ";

/** Soft hyphens, direction marks, zero-width and control characters: unseen, but they split words and amounts. */
const INVISIBLE = /[\p{Cf}\u2800]|\u034f|[^\P{Cc}\s]/gu;
const FULL_WIDTH = /[\uff01-\uff5e\uffe5]/g;

export function tidyLine(line: string): string {
  return line
    .replace(INVISIBLE, "")
    .replace(FULL_WIDTH, (character) => character.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

const MAX_LINE_LENGTH = 600;

/** Breaks a paragraph that is too long to match patterns on: after a sentence, or else after a word. */
function wrapLine(line: string): string[] {
  const parts: string[] = [];
  let from = 0;
  while (line.length - from > MAX_LINE_LENGTH) {
    const ahead = line.slice(from, from + MAX_LINE_LENGTH);
    const length = ahead.lastIndexOf(". ") + 1 || ahead.lastIndexOf(" ") + 1 || MAX_LINE_LENGTH;
    parts.push(ahead.slice(0, length).trim());
    from += length;
  }
  return [...parts, line.slice(from).trim()].filter(Boolean);
}

const MAX_LINES = 3000;

export function boundedLines(written: string[]): { lines: string[]; isCut: boolean } {
  const lines = written.flatMap(wrapLine);
  return { lines: lines.slice(0, MAX_LINES), isCut: lines.length > MAX_LINES };
}

const FIGURE = /^[^\d|]{0,6}\d[\d.,' ]{0,14}[^\d|]{0,6}$/;
/** A cell with more lines than this is a column of the page, not a cell of a row of data. */
const MAX_DATA_CELL_LINES = 8;

const isFigure = (line = "") => FIGURE.test(line);

/** Lays out a table row, whose cells may each hold several lines, so that a label stays beside its value. */
export function layOutRow(allCells: string[][]): string[] {
  const cells = allCells.filter((cell) => cell.length > 0);
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last || cells.length === 1) return first ?? [];

  const isLabelsBesideValues =
    cells.every((cell) => cell.length === first.length) &&
    (last.filter(isFigure).length * 2 > last.length || first.every((line) => line.endsWith(":")));
  if (isLabelsBesideValues) return first.map((_, row) => cells.map((cell) => cell[row]).join(CELL_SEPARATOR));

  const tallCells = cells.filter((cell) => cell.length > 1);
  const isData =
    cells.every((cell) => cell.length <= MAX_DATA_CELL_LINES) && (tallCells.length <= 1 || isFigure(last[0]));
  if (!isData) return cells.flat();
  return [cells.map((cell) => cell[0]).join(CELL_SEPARATOR), ...cells.flatMap((cell) => cell.slice(1))];
}

/** Collects the lines of a page, or of one table cell. */
export class TextBox {
  private readonly lines: string[] = [];
  private current = "";
  private tail = "";

  write(text: string): void {
    this.current += text;
    this.tail = text.trim() || this.tail;
  }

  get endsWithDigit(): boolean {
    return /\d/.test(this.tail.slice(-1));
  }

  breakLine(): void {
    const line = tidyLine(this.current);
    if (line && line !== "|") this.lines.push(line.replace(/^\| | \|$/g, ""));
    this.current = "";
    this.tail = "";
  }

  addLines(lines: string[]): void {
    this.breakLine();
    for (const line of lines) this.lines.push(line);
  }

  finish(): string[] {
    this.breakLine();
    return this.lines;
  }
}
