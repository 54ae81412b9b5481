export const HEADING = /^#{1,6}\s/;
const ENDS_A_SECTION = /^#{1,6}\s|^---|^[\s>*_-]{0,10}last updated/i;

const isFilled = (line: string) => line.trim() !== "";

/** Edits a note as a list of lines, keeping its kind of line break. */
export function editLines(content: string, edit: (lines: string[]) => string[]): string {
  return edit(content.split(/\r\n|\r|\n/)).join(content.includes("\r\n") ? "\r\n" : "\n");
}

export function appendBlock(lines: string[], block: string[]): string[] {
  const end = lines.findLastIndex(isFilled) + 1;
  return [...lines.slice(0, end), ...(end > 0 ? [""] : []), ...block, ""];
}

/** Adds lines at the end of a section, which is made if the note lacks it. */
export function insertUnder(lines: string[], heading: string, added: string[]): string[] {
  const start = lines.findIndex(
    (line) => HEADING.test(line) && line.toLowerCase().includes(heading.toLowerCase()),
  );
  if (start < 0) return appendBlock(lines, [`## ${heading}`, ...added]);
  const next = lines.findIndex((line, index) => index > start && ENDS_A_SECTION.test(line));
  const last = lines.findLastIndex((line, index) => (next < 0 || index < next) && isFilled(line));
  return lines.toSpliced(last + 1, 0, ...added);
}
