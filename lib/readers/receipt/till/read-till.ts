import { sumOf } from "@/lib/base/collections";
import type { Day } from "@/lib/base/dates";
import { millsToDecimal } from "@/lib/base/money";
import { MAX_ITEMS, type PurchaseItem, plainItem } from "@/lib/catalog/item";
import { titleCase } from "@/lib/catalog/merchants/clean-descriptor";
import { findCard } from "../built-in/find-wallet";
import { CONFIDENCE } from "../built-in/verdict";
import { describe, narrate } from "../describe";
import { CASH, type NotAPurchase, notAPurchase, plainFacts, type Reading } from "../reading";
import { toLine } from "../text/lines";
import { NO_PURCHASE, RECEIPT_MARK, TILL_CARD, TILL_CASH, TILL_REFUND } from "../vocabulary/till";
import { findCountry } from "./find-country";
import { findShop } from "./find-shop";
import { findStamp } from "./find-stamp";
import { findTillTotal, itemRowsOf, type TillRow, toTillRows } from "./find-total";
import type { TillLine } from "./lines";

const NO_TEXT =
  "No text could be read in this picture. If it is a receipt, take it again, flat and in good light.";
export const NO_SHOP = "The shop's name could not be read.";
const NO_RECEIPT = "This does not look like a receipt: no total was found on it.";
const OTHER_PAPER =
  "This looks like a statement, a slip or a quote, and not a receipt. A scanned statement cannot be imported.";
/** An article's number or a count before its name, and what follows the name. */
const AROUND_A_NAME = /^(?:[^\p{L}]*\s|\d{4,}|[^\p{L}\d]+)|(?:\s[^\p{L}]*|[^\p{L}\d)%]+|\d{6,}.*)$/gu;
/** A tax code, or the price's currency. */
const AFTER_A_NAME = /(?: (?:[A-Zx]|EUR|GBP|USD|CHF|RM))+$/;
const COUNT = /^(\d{1,2}) ?x? (?=\p{L})/iu;

function itemsOf(rows: TillRow[], total: number, currency: string | null): PurchaseItem[] {
  const items = itemRowsOf(rows).flatMap(({ line, mills, isNegative }) => {
    const text = line.text.slice(0, line.prices[0]?.start).replaceAll(" | ", " ");
    const name = text.replace(AROUND_A_NAME, "").replace(AFTER_A_NAME, "");
    if (isNegative || mills === 0 || mills > total * 2 || !/\p{L}{3}/u.test(name)) return [];
    const count = Number(COUNT.exec(text)?.[1] ?? 1);
    const quantity = count > 0 && mills % (count * 10) === 0 ? count : 1;
    return plainItem(titleCase(name), quantity, millsToDecimal(mills / quantity, currency));
  });
  return items.slice(0, MAX_ITEMS);
}

/** Cash only where nothing speaks of a card's payment, since a cash purchase is matched to no charge. */
function tenderOf(rows: TillRow[], lines: TillLine[]): string | null {
  const paid = (role: TillRow["role"]) => rows.filter((row) => row.role === role && row.mills > 0);
  const card = findCard(lines.map(({ text }) => toLine(text)));
  if (card || paid("card").length > 0) return card ?? "Card";
  if (paid("cash").some(({ line }) => TILL_CASH.test(line.label))) return CASH;
  if (lines.some(({ label }) => TILL_CARD.test(label))) return null;
  return paid("change").length > 0 ? CASH : null;
}

/** Reads what was recognised on a receipt's paper, with no model. */
export function readTill(
  lines: TillLine[],
  settings: { currency: string; today: Day },
): Reading | NotAPurchase {
  if (!lines.some(({ label }) => label.length > 2)) return notAPurchase(NO_TEXT);
  const says = (pattern: RegExp) => lines.some(({ label }) => pattern.test(label));
  const rows = toTillRows(lines);
  const total = findTillTotal(rows, lines);
  const { currency, isMonthFirst } = findCountry(lines, settings.currency);
  const { date, time } = findStamp(lines, {
    today: settings.today,
    isMonthFirst,
    isAnyOrder: currency === "CAD",
  });
  if (says(NO_PURCHASE) && !rows.some(({ role }) => role === "change" || role === "card"))
    return notAPurchase(OTHER_PAPER);
  const marks = [
    total?.isNamed,
    total?.isNamed,
    date,
    says(RECEIPT_MARK),
    rows.some(({ role }) => role !== "item"),
  ];
  if (!total || marks.filter(Boolean).length < 2) return notAPurchase(NO_RECEIPT);

  const merchant = findShop(lines);
  const credit = sumOf(
    rows
      .filter(({ role }) => role === "credit")
      .slice(0, 1)
      .map(({ mills }) => mills),
  );
  const isPartlyCredit =
    credit > 0 && (credit === total.mills || rows.some(({ mills }) => mills + credit === total.mills));
  const isRefund = total.isNegative || says(TILL_REFUND);
  const doubt = total.doubt ?? (merchant ? null : NO_SHOP) ?? (isRefund ? "It reads as a refund." : null);
  const facts = {
    ...plainFacts("paper"),
    kind: isRefund ? ("refund" as const) : ("purchase" as const),
    merchant,
    total: millsToDecimal(total.mills, currency),
    paidFromCredit: isPartlyCredit ? millsToDecimal(credit, currency) : null,
    currency,
    date,
    printedAt: time,
    items: itemsOf(rows, total.mills, currency),
    paidWith: tenderOf(rows, lines),
    confidence: doubt ? CONFIDENCE.doubtful : CONFIDENCE.labelled,
    doubt,
  };
  return { ...facts, description: describe(facts), emailContext: narrate(facts) };
}
