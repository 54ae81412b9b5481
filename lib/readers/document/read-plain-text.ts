import { CELL_SEPARATOR, tidyLine } from "./text-layout";

export const MAX_TEXT_LENGTH = 500_000;

const QUOTE_MARKS = /^[> \t]+/;
const LINK = /[<([]?https?:\/\/[^\s<>]+>?|<mailto:[^\s<>]+>/g;
const IMAGE_PLACEHOLDER = /\[(?:image|cid): ?[^\]]{0,200}\]/g;
const EMPHASIS = /(?<![\w*])\*{1,2}([^\s*][^*]{0,200})\*{1,2}(?![\w*])/g;
/** Tabs, runs of spaces and dot leaders are how plain text draws columns. */
const COLUMN_GAP = /[ \u00a0\u3000]{3,}|\t+|\.{4,}/;
const RULE = /^[-=_*~+#.─━|\s]*$/;

export function readPlainText(text: string): string[] {
  return text
    .slice(0, MAX_TEXT_LENGTH)
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .replace(QUOTE_MARKS, "")
        .replace(LINK, "")
        .replace(IMAGE_PLACEHOLDER, "")
        .replace(EMPHASIS, "$1")
        .split(COLUMN_GAP)
        .map(tidyLine)
        .filter(Boolean)
        .join(CELL_SEPARATOR),
    )
    .filter((line) => !RULE.test(line));
}
