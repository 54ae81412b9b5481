import { formatMoney, type Money } from "@/lib/money";
import type { Period, Source } from "@/lib/notes/types";
import type { Line } from "./facts";

const QUOTE_LENGTH = 140;

export const money = (amount: Money): string => formatMoney(amount, { trim: true });

export function clip(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  const head = characters.slice(0, length).join("");
  return `${head.slice(0, Math.max(head.lastIndexOf(" "), length / 2)).replace(/[,;:\s-]$/, "")}…`;
}

export const quote = ({ text }: Source): string => `“${clip(text.replace(/[.!]$/, ""), QUOTE_LENGTH)}”`;

export const during = (period: Period): string => (period === "day" ? "today" : `this ${period}`);

export const percentOf = (part: Money, whole: Money): string =>
  `${Math.round((part.minor / whole.minor) * 100)}%`;

/** What some lines of one cart cost together. */
export function sumOf(lines: Line[], currency: string): Money {
  return { minor: lines.reduce((sum, line) => sum + line.amount.minor, 0), currency };
}

export function costOf(lines: Line[], currency: string): string {
  return `${lines.some((line) => line.isEstimate) ? "about " : ""}${money(sumOf(lines, currency))}`;
}
