import { formatMoney, type Money } from "@/lib/base/money";
import type { Line } from "./facts";

export const money = (amount: Money): string => formatMoney(amount, { trim: true });

export function clip(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  const head = characters.slice(0, length).join("");
  return `${head.slice(0, Math.max(head.lastIndexOf(" "), length / 2)).replace(/[,;:\s-]$/, "")}…`;
}

/** What some lines of one cart cost together. */
export function sumOf(lines: Line[], currency: string): Money {
  return { minor: lines.reduce((sum, line) => sum + line.amount.minor, 0), currency };
}
