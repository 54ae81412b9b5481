import { WORD_LIKE_CODES } from "@/lib/base/currencies";
import { fold, simplify } from "@/lib/base/text";
import { anyOf } from "@/lib/base/word-list";
import { currencyAbove } from "../table/currency-columns";
import { currencyInHeading } from "../table/headings";
import { accountName } from "../text";
import { type Line, textOf } from "./cells";
import { holdsMoney, roleAt } from "./headings";
import type { Reconciled } from "./reconcile";
import type { Scan } from "./scan";
import {
  NAMES_BANK,
  NAMES_BILL,
  NAMES_CARD,
  NAMES_DEPOSIT_ACCOUNT,
  NAMES_STATEMENT,
  ONLY_ON_A_BILL,
} from "./words";

// What a statement says around its rows.

const TITLE_LINES = 12;
const SIGNS_OF_A_STATEMENT = 3;
const NUMBER_LABEL = anyOf(
  "iban, account, acct, card, konto*, karte*, compte, carte, cuenta, tarjeta, conta, cartao, conto, rekening*, tilinumero",
);
const NUMBER_WORD = anyOf("number, no, nr, n, num*, ending, in, with, de, final");
const ACCOUNT_NUMBER = new RegExp(
  String.raw`\b${NUMBER_LABEL}(?:[ .:#°º|-]{1,4}${NUMBER_WORD}){0,3}[ .:#°º|]{0,5}((?:[a-z]{2}\d\d ?[a-z]{4} ?|[a-z]{2}(?=\d))?[\dx*•][\dx*• -]{2,38}\d)(?![\d/]|[.,]\d)`,
);

const wordsIn = (lines: Line[]) => lines.map(({ cells }) => simplify(textOf(cells))).join(" | ");

/** A card's balance is a debt, and a deposit account's is the holder's money. */
export type AccountKind = "card" | "deposit" | "unknown";

/** Either kind of statement may mention the other kind of account, but names its own first. */
export function kindOfAccount(around: Line[]): AccountKind {
  const card = wordsIn(around).search(NAMES_CARD);
  const deposit = wordsIn(around.slice(0, TITLE_LINES)).search(NAMES_DEPOSIT_ACCOUNT);
  if (deposit >= 0 && (card < 0 || deposit < card)) return "deposit";
  return card >= 0 ? "card" : "unknown";
}

/** A hotel's or a phone company's bill has dated lines and a balance too, but is one purchase. */
export function isStatement({ rows, figures }: Scan, around: Line[]): boolean {
  const [title, all] = [wordsIn(around.slice(0, TITLE_LINES)), wordsIn(around)];
  if (NAMES_BILL.test(title) && !NAMES_STATEMENT.test(title)) return false;
  if (ONLY_ON_A_BILL.test(all) && kindOfAccount(around) === "unknown") return false;
  const balances = figures.filter(({ kind }) => kind && kind !== "total");
  const hasBalanceColumn = rows.some(({ header }) => header?.some(({ role }) => role === "balance"));
  const hasBalances = balances.length > 1 || hasBalanceColumn;
  const isFromBank =
    NAMES_BANK.test(all) || NAMES_CARD.test(all) || /\b(?:visa|mastercard|card)\b/.test(title);
  const signs = [NAMES_STATEMENT.test(all), hasBalances, isFromBank, rows.length > 0];
  return signs.filter(Boolean).length >= SIGNS_OF_A_STATEMENT;
}

/** The accounts that the lines name, in order. */
export const accountsIn = (lines: Line[]): string[] =>
  lines.flatMap(({ cells }) => {
    const number = ACCOUNT_NUMBER.exec(fold(cells.map(({ text }) => text).join(" | ")))?.[1] ?? "";
    return number.replace(/\D/g, "").length >= 4 ? (accountName(number) ?? []) : [];
  });

/** From the amounts themselves, then from their column's heading, then from the title. */
export function currencyOfStatement({ rows, claims }: Reconciled, above: Line[]): string | null {
  const amounts = [
    ...claims.closings,
    ...claims.openings,
    ...rows.flatMap(({ amount, balance }) => (balance ? [amount, balance] : amount)),
    ...claims.totals,
  ];
  const headings = (rows[0]?.row.header ?? []).filter(holdsMoney);
  const own = headings.filter(({ role }) => rows[0] && role === roleAt(rows[0].amount, headings)).reverse();
  const titles = above.map(({ cells, index }) => ({ line: index, cells: cells.map(({ text }) => text) }));
  const named = [
    ...amounts.map(({ currency }) => currency),
    ...[...own, ...headings].map(({ cell }) => currencyInHeading(cell.text)),
  ];
  const inTitle = amounts.some(({ text }) => text.includes("$"))
    ? titles.filter(({ cells }) => !/[€£]|EUR|GBP/.test(cells.join()))
    : titles;
  const stated = currencyAbove(inTitle);
  return named.find(Boolean) ?? (stated && !WORD_LIKE_CODES.has(stated) ? stated : null);
}
