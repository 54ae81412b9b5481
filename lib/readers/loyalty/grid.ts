/** A mail's visible text as rows of cells, so that a label can be looked for beside or above a value. */
export type Grid = string[][];

export interface Place {
  row: number;
  column: number;
}

export const MAX_LINE_LENGTH = 240;

/** Table cells, and the bars, single bullets and dashes that divide a header strip. */
const DIVIDER = /[|│·]|(?<![•●] ?)[•●](?! ?[•●])| [-–—/] /;

const TRADEMARK_SIGNS = / ?(?:[®™℠]|\((?:R|TM|SM)\))/g;

export function toGrid(text: string): Grid {
  return text
    .replace(TRADEMARK_SIGNS, "")
    .split("\n")
    .map((line) =>
      line
        .split(DIVIDER)
        .map((cell) => cell.trim())
        .filter(Boolean),
    );
}

export function cellAt(grid: Grid, row: number, column: number): string {
  return grid[row]?.[column] ?? "";
}

export function lineAt(grid: Grid, row: number): string {
  return grid[row]?.join(" | ") ?? "";
}

/** The start of a row, which bounds the work of the patterns that read it. */
export const shortLine = (grid: Grid, row: number): string => lineAt(grid, row).slice(0, MAX_LINE_LENGTH);

export const lastWords = (text: string, count: number): string =>
  text.trim().split(" ").slice(-count).join(" ");

/** The cell `offset` rows away in the same column, when the two rows line up as a table's do. */
export function cellInColumn(grid: Grid, { row, column }: Place, offset: number): string {
  return grid[row + offset]?.length === grid[row]?.length ? cellAt(grid, row + offset, column) : "";
}

/** Not after a short word, so that "Mar. 4" stays whole. */
export const sentencesOf = (text: string): string[] =>
  text.split(/(?<=(?:\p{L}{5}|\d{3}|\bnow|\bday)\.|[!?]) /u);
