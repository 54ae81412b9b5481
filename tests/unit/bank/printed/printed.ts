import type { Fragment } from "@/lib/readers/document/pdf-layout";

export interface Printed {
  name: string;
  /** Set as in a typewriter's font. A line of "~~~" starts a page. */
  text: string;
  currency?: string;
  account?: string;
  /** "date amount words", where the words are part of the description. */
  rows: string[];
}

const [LETTER_WIDTH, TYPE_HEIGHT, LINE_HEIGHT] = [5, 8, 11];

/** Each word is a piece of its own, as many generators have it. */
export const pagesOf = (text: string): Fragment[][] =>
  text.split("~~~\n").map((page) =>
    page.split("\n").flatMap((line, row) =>
      [...line.matchAll(/\S+/g)].map(({ 0: word, index }) => ({
        text: word,
        x: index * LETTER_WIDTH,
        y: 800 - row * LINE_HEIGHT,
        width: word.length * LETTER_WIDTH,
        height: TYPE_HEIGHT,
        angle: 0,
      })),
    ),
  );
