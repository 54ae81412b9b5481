const RULE_CHARACTERS = /^[\s|:+-]+$/;
const HAS_DIGIT = /\d/;
const HAS_WORD = /\p{L}{2}/u;
/** Headers that say nothing about the figure below them. */
const PLAIN_HEADER = /^(?:amount|value|how much|sum|)$/i;
const ROW_NUMBER = /^\d{1,2}\.?$/;

export function isTableRule(line: string): boolean {
  return line.includes("|") && line.includes("-") && RULE_CHARACTERS.test(line);
}

/** The cells of a Markdown row, or of one pasted from a spreadsheet. Null for any other line. */
export function splitCells(line: string): string[] | null {
  const row = line.trim();
  if (/^(?:[-*+#]|\d+\.)\s/.test(row)) return null;
  if (row.includes("|")) return row.replace(/^\||\|$/g, "").split("|");
  return row.includes("\t") ? row.split(/\t+/) : null;
}

/** "Clothing | $200 | $0" under "Category | Limit | Spent" reads "Clothing: Limit $200, Spent $0". */
function rowAsText(cells: string[], header: string[]): string {
  const columns = cells
    .map((cell, index) => ({ cell, title: header[index] ?? "" }))
    .filter(({ cell }, index) => /[\p{L}\d]/u.test(cell) && !(index === 0 && ROW_NUMBER.test(cell)));
  const label = columns.find(({ cell }) => HAS_WORD.test(cell)) ?? columns[0];
  const rest = columns
    .filter((column) => column !== label)
    .map(({ cell, title }) =>
      HAS_DIGIT.test(cell) && !PLAIN_HEADER.test(title) ? `${title} ${cell}` : cell,
    );
  return [label?.cell, rest.join(", ")].filter(Boolean).join(": ");
}

/** A row is one line, unless each cell is an amount of its own: under its name, or "Gas 120 | Fun 100". */
export function rowAsLines(cells: string[], header: string[]): string[] {
  if (header.length === 0 && cells.every((cell) => HAS_DIGIT.test(cell) && HAS_WORD.test(cell))) return cells;
  const isAcross = header.length > 1 && cells.every((cell) => HAS_DIGIT.test(cell) && !HAS_WORD.test(cell));
  return isAcross
    ? cells.map((cell, index) => `${header[index] ?? ""}: ${cell}`)
    : [rowAsText(cells, header)];
}
