import { AppError } from "@/lib/base/errors";
import { simplify } from "@/lib/base/text";
import { merchantFromDescriptor } from "@/lib/catalog/merchants";
import { BY_BANK_TRANSFER } from "@/lib/readers/descriptor/row-words";
import type { Direction } from "../amounts";
import type { Answer } from "../answers";
import { isSurelyLater } from "../dates";
import { balanceTrend, valueOfAmount, valueOfCell } from "./balance";
import { type Column, cellAt } from "./column";
import { directionOf } from "./direction-column";
import { isNegative, movesMoney, pointing } from "./directions";
import type { Entry } from "./entries";
import type { Layout } from "./layout";
import { endsInUsState, type Locale } from "./locale";
import { COST_HEADING, MONEY_IN, MONEY_OUT, SHOPPING } from "./row-words";

export type Spending = Answer<"spending">;

const BOTH: Spending[] = ["negative", "positive"];
/** One side settles the matter with this many times the other's weight. */
const WINNING_RATIO = 3;
/** From this weight on, the file outranks what the account's earlier files showed. */
const STRONG_WEIGHT = 4;
const SHORT_WORD = /^\p{L}{1,8}$/u;
const SAMPLE_SIZE = 2000;
/** What one piece of evidence weighs: a hint such as a shop's name, or a statement such as "Purchase". */
const [HINT, STATEMENT] = [1, 2];
/** A list that someone typed has a date, a description and an amount, and follows no convention. */
const isHandMade = ({ columns }: Layout) => columns.length <= 3;

type Wording = Pick<Entry, "labels" | "text">;

/** The direction that a row's own words give, the bank's label before the description. */
export function wordedDirection({ labels, text }: Wording): Direction | null {
  const stated = labels.map(directionOf).find(Boolean);
  const words = [...labels, text].map(simplify);
  if (words.some((part) => MONEY_IN.test(part))) return "in";
  return stated ?? (words.some((part) => MONEY_OUT.test(part)) ? "out" : null);
}

export function isShopping({ labels, text }: Wording): boolean {
  if (SHOPPING.test(simplify([...labels, text].join(" "))) || endsInUsState(text)) return true;
  const { brand } = merchantFromDescriptor(text);
  // The tax office and the post are known too, and pay people as often as they are paid.
  return brand !== null && brand.category !== "other";
}

/** Rows that undo a purchase made on an earlier day: the same shop and amount, with the other sign. */
function refundsAmong(entries: Entry[]): Set<Entry> {
  const keyOf = (entry: Entry, negative: boolean) => `${entry.text} ${entry.amount.figure} ${negative}`;
  const shopping = entries.filter(isShopping);
  const byKey = new Map(shopping.map((entry) => [keyOf(entry, isNegative(entry)), entry]));
  return new Set(
    shopping.filter((entry) => {
      const purchase = byKey.get(keyOf(entry, !isNegative(entry)));
      return purchase && isSurelyLater(entry.date, purchase.date);
    }),
  );
}

function trendOf(entries: Entry[], layout: Layout) {
  const amounts = entries.map(({ amount }) => valueOfAmount(amount));
  const balances = entries.map((entry) => valueOfCell(cellAt(entry, layout.balance)));
  return balanceTrend(amounts, balances);
}

function weigh(entries: Entry[], layout: Layout, locale: Locale): Record<Spending, number> {
  const weights = { negative: 0, positive: 0 };
  const refunds = refundsAmong(entries);
  for (const entry of entries) {
    const direction = refunds.has(entry) ? "in" : wordedDirection(entry);
    // A shop that pays by bank transfer is an employer.
    const mayBePay = !isNegative(entry) && BY_BANK_TRANSFER.test(simplify(entry.text));
    if (!direction && (mayBePay || !isShopping(entry))) continue;
    weights[isNegative(entry) === (direction !== "in") ? "negative" : "positive"] += direction
      ? STATEMENT
      : HINT;
  }
  const negatives = entries.filter(isNegative).length;
  const positives = entries.length - negatives;
  // People pay more often than they are paid. Only cards turn the signs round, and few show a balance or a plus.
  weights.negative += Math.max(0, negatives - positives);
  if (entries.some(({ amount }) => amount.sign === "+")) weights.negative += STATEMENT;
  const isFromABank = locale.language === "other" || !isHandMade(layout);
  if (isFromABank && negatives === positives && weights.positive === 0) weights.negative += HINT;
  const listsCosts = layout.isCardExport || COST_HEADING.test(simplify(layout.amount?.heading ?? ""));
  if (listsCosts && positives >= negatives) weights.positive += STATEMENT;
  else if (layout.isCardExport) weights.positive += HINT;
  if (layout.balance) {
    const { along, against } = trendOf(entries, layout);
    weights[against > along && positives > negatives ? "positive" : "negative"] += STATEMENT;
  }
  return weights;
}

const hasNoSigns = (entries: Entry[]) => entries.every(({ amount }) => amount.sign === null);

/** Two short words that take turns may be "in" and "out" in a language that we do not know. */
function mayGiveDirection({ role, values }: Column): boolean {
  const words = new Set(values);
  const takesTurns =
    values.length > 3 && words.size === 2 && [...words].every((word) => SHORT_WORD.test(word));
  return role === "direction" || (role === null && takesTurns);
}

/** A list without signs that holds both pay and purchases. It is clear only if every row's words are. */
function unsignedMixture(entries: Entry[], layout: Layout): Spending[] | null {
  if (!hasNoSigns(entries)) return null;
  const directions = entries.map((entry) => wordedDirection(entry) ?? (isShopping(entry) ? "out" : null));
  const isMixed = directions.includes("in") && directions.includes("out");
  if (isMixed && !directions.includes(null) && !layout.balance) return ["positive"];
  const { along, against } = trendOf(entries, layout);
  if (Math.max(along, against) < entries.length - 1 && along + against >= entries.length - 1) {
    const message =
      "The amounts have no signs, yet the balance both rises and falls. Put a minus before money out.";
    throw new AppError("unreadable", message);
  }
  return isMixed || layout.columns.some(mayGiveDirection) ? BOTH.toReversed() : null;
}

function weightNeeded(entries: Entry[], spending: Spending): number {
  const negatives = entries.filter(isNegative).length;
  // Mostly positive amounts are a card's charges or a saver's deposits. It takes more than a hint to say which.
  const isMostlyPositive = negatives * WINNING_RATIO < entries.length;
  const needed = isMostlyPositive ? Math.min(Math.ceil(entries.length / 2), STRONG_WEIGHT - 1) : 1;
  // One shop's name on a positive row among negative ones is just a refund.
  return spending === "positive" && negatives > 0 ? Math.max(needed, STATEMENT) : needed;
}

/** Pay or a card payment with one sign, and other rows with the other, is no run of refunds. */
function showsBothWays(entries: Entry[]): boolean {
  const moneyIn = entries.find((entry) => wordedDirection(entry) === "in");
  return moneyIn !== undefined && entries.some((entry) => isNegative(entry) !== isNegative(moneyIn));
}

interface SignEvidence {
  entries: Entry[];
  layout: Layout;
  locale: Locale;
}

/** The sign that means spending in a table with one amount column, or both where it cannot tell. */
export function spendingSigns({ entries, layout, locale }: SignEvidence, earlier?: Spending): Spending[] {
  const moving = entries.filter(movesMoney).slice(0, SAMPLE_SIZE);
  if (moving.length === 0) return BOTH.slice(0, 1);
  const mixture = unsignedMixture(moving, layout);
  if (mixture) return earlier ? [earlier] : mixture;

  const weights = weigh(moving, layout, locale);
  const leader = weights.positive > weights.negative ? "positive" : "negative";
  const against = Math.min(weights.positive, weights.negative);
  const isClear = weights[leader] >= Math.max(weightNeeded(moving, leader), against * WINNING_RATIO);
  if (!earlier) return isClear ? [leader] : BOTH;
  if (isClear && (weights[leader] >= STRONG_WEIGHT || showsBothWays(moving))) return [leader];
  // After a typed list of positive prices, minus signs are as likely a change of habit as refunds.
  const mayHaveChanged = earlier === "positive" && isHandMade(layout) && moving.every(isNegative);
  return mayHaveChanged ? BOTH : [earlier];
}

/** Makes money out negative. In a list of spending without signs, a salary or a refund is still money in. */
export function signedBySpending(entries: Entry[], spending: Spending): Entry[] {
  if (spending === "negative") return entries;
  const goesByWords = hasNoSigns(entries);
  return entries.map((entry) => {
    const isIn = goesByWords ? wordedDirection(entry) === "in" : isNegative(entry);
    return pointing(entry, isIn ? "in" : "out");
  });
}
