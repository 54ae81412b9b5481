import { MAX_DESCRIPTION_LENGTH } from "./limits";

const INVISIBLE = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\ufeff]/gu;
const NEEDS_CLEANING = /[^ -~]|^ | $| {2}/;

/** One line of printable text, short enough to store and to run any pattern over. */
export function cleanText(text: string): string {
  if (text.length <= MAX_DESCRIPTION_LENGTH && !NEEDS_CLEANING.test(text)) return text;
  const line = text.replace(INVISIBLE, " ").replace(/\s+/g, " ").trim();
  return line.slice(0, MAX_DESCRIPTION_LENGTH).replace(INVISIBLE, "").normalize("NFC");
}

/** Joins the parts, leaving out any that another one already says. */
export function joinDistinct(parts: (string | undefined)[], separator = " "): string {
  let kept: string[] = [];
  for (const part of parts) {
    const lower = part?.toLowerCase();
    if (!part || !lower || kept.some((other) => other.toLowerCase().includes(lower))) continue;
    kept = [...kept.filter((other) => !lower.includes(other.toLowerCase())), part];
  }
  return cleanText(kept.join(separator));
}

const saysSomething = (text = "") => /[\p{L}\p{N}\p{So}]/u.test(text);

/** A row's `payee` and `note`, each only where there is one. */
export function payeeAndNote(payee?: string, note?: string): { payee?: string; note?: string } {
  if (!saysSomething(payee)) return {};
  return { payee, ...(saysSomething(note) && note !== payee && { note }) };
}

/** A spreadsheet drops the zero of 0742, some banks pad to five digits, and others write zeros for none. */
export function asMerchantCode(text = ""): string | undefined {
  return /^0{0,2}([1-9]\d{2,3})(?:[.,]0+)?(?![\d.,])/.exec(text)?.[1]?.padStart(4, "0");
}

/** Banks mask account numbers in different ways, but all of them keep the end. */
export function accountName(numberOrName: string): string | null {
  const digits = numberOrName.replace(/\D/g, "");
  return digits.length >= 4 ? `Account ending ${digits.slice(-4)}` : numberOrName.slice(0, 80) || null;
}
