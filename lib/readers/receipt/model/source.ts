import { findAmounts, findFigures } from "@/lib/base/amounts";
import { decimalToMills } from "@/lib/base/money";
import { fold, squash, wordsOf } from "@/lib/base/text";
import type { OpenedDocument } from "@/lib/readers/document/open-document";

const DECIMAL = /^-?\d{1,9}(?:\.\d{1,3})?$/;

/** Answers "does the mail say this?" for the things a model might make up. */
export class Source {
  private readonly folded: string;
  private readonly letters: string;
  private readonly inOrder: number[];
  private readonly amounts: Set<number>;
  private readonly figures: Set<number>;

  constructor({ from, subject, lines, pdfs }: OpenedDocument) {
    const texts = [from.name, from.address, subject, ...lines, ...pdfs.flatMap((pdf) => pdf.lines)];
    this.folded = fold(texts.join("\n"));
    this.letters = squash(this.folded);
    this.inOrder = texts.flatMap(findAmounts).map(({ mills }) => mills);
    this.amounts = new Set(this.inOrder);
    this.figures = new Set(findFigures(this.folded));
  }

  /** A house number is no total, so plain figures count only in a mail that marks no money at all. */
  hasAmount(mills: number): boolean {
    return (this.amounts.size > 0 ? this.amounts : this.figures).has(mills);
  }

  /** Whether `mills` is printed somewhere below the first `above`. */
  hasAmountBelow(mills: number, above: number): boolean {
    const all = this.inOrder;
    return all.includes(above) && all.lastIndexOf(mills) > all.indexOf(above);
  }

  hasText(text: string): boolean {
    return this.letters.includes(squash(text));
  }

  hasMostWordsOf(text: string): boolean {
    const words = wordsOf(text);
    return words.length > 0 && words.filter((word) => this.folded.includes(word)).length * 2 >= words.length;
  }
}

export function tidy(text: string | null, maxLength: number): string | null {
  // Cut by code point: Postgres refuses half of a surrogate pair in JSON.
  const line = (text ?? "")
    .replaceAll("\0", "")
    .replace(/\p{Cs}/gu, "")
    .replace(/\s+/g, " ");
  return [...line.trim()].slice(0, maxLength).join("") || null;
}

/** Models now and then keep the sign or the separators that the mail printed. */
export function millsOf(written: string | null): number | null {
  if (written === null) return null;
  return DECIMAL.test(written) ? Math.abs(decimalToMills(written)) : (findFigures(written)[0] ?? null);
}
