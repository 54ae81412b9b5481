// A recogniser may misread any one figure, so a total is sure only when something else on the paper bears it out.
import { sumOf } from "@/lib/base/collections";
import * as words from "../vocabulary/till";
import type { TillLine } from "./lines";

type Role =
  | "total"
  | "subtotal"
  | "tax"
  | "tip"
  | "fee"
  | "cash"
  | "card"
  | "credit"
  | "paid"
  | "change"
  | "aside"
  | "item";

export interface TillRow {
  role: Role;
  mills: number;
  isNegative: boolean;
  line: TillLine;
}

export interface TillTotal {
  mills: number;
  isNegative: boolean;
  /** A label or a payment names it. Otherwise it is only the likeliest figure. */
  isNamed: boolean;
  doubt: string | null;
}

function roleOf(label: string): Role {
  const says = (pattern: RegExp) => pattern.test(label);
  if (says(words.CHANGE)) return "change";
  if (says(words.OTHER_TOTAL) || says(words.PRICE_NOTE)) return "aside";
  if (says(words.TILL_SUBTOTAL)) return "subtotal";
  if (
    says(words.TILL_TAX) &&
    !(says(words.TILL_TOTAL) && says(words.WITH_TAX) && !/^(?:gst|vat|tax)/.test(label))
  )
    return "tax";
  if (says(words.TILL_TIP)) return "tip";
  if (says(words.TILL_CREDIT)) return "credit";
  if (says(words.TILL_CARD)) return "card";
  if (says(words.TILL_CASH) || says(words.TENDERED)) return "cash";
  if (says(words.TILL_TOTAL) || says(words.TILL_REFUND)) return "total";
  if (says(words.TILL_FEE)) return "fee";
  return says(words.TILL_PAID) ? "paid" : "item";
}

const isBareFigure = (line?: TillLine): line is TillLine =>
  line?.prices.length === 1 && /^(?:eur|euro|usd|cad|gbp|rm|.?)$/.test(line.label);

/** Each line with a price. On curled paper a label's figure slips to the line below or above. */
export function toTillRows(lines: TillLine[]): TillRow[] {
  const taken = new Set<TillLine>();
  const rows = lines.flatMap((line, at) => {
    const role = roleOf(line.label);
    const mayBorrow = line.prices.length === 0 && role !== "item" && line.label.length < 24;
    const lender = mayBorrow
      ? [lines[at + 1], lines[at - 1]].filter(isBareFigure).find((other) => !taken.has(other))
      : null;
    if (lender) taken.add(lender);
    const { prices } = lender ?? line;
    const price = prices.at(-1);
    // A tax table's last line is called a total too.
    return price ? { ...price, line, role: role === "total" && prices.length > 2 ? "aside" : role } : [];
  });
  return rows.filter(({ line }) => !taken.has(line));
}

const signed = ({ mills, isNegative }: TillRow) => (isNegative ? -mills : mills);

/** The priced lines above the first total, but for those like "2 @ 1.50", which only explain another. */
export const itemRowsOf = (rows: TillRow[]): TillRow[] => {
  const end = rows.findIndex(({ role }) => ["total", "subtotal", "cash", "card"].includes(role));
  return rows
    .slice(0, end < 0 ? undefined : end)
    .filter(
      ({ role, line }) =>
        role === "item" &&
        !/^\d+ ?(?:[x@*]|stk) ?\$?\d+[.,]\d\d\D{0,6}$/i.test(line.text.replaceAll(" | ", " ")),
    );
};

/** The independent ways in which the paper arrives at this sum. */
function proofsOf(mills: number, rows: TillRow[]) {
  const all = (...roles: Role[]) => rows.filter(({ role }) => roles.includes(role));
  const has = (...roles: Role[]) => all(...roles).some((row) => row.mills === mills);
  const items = sumOf(itemRowsOf(rows).map(signed));
  const extras = all("tax", "tip", "fee").filter((row) => row.mills > 0);
  const additions = [...extras.map(signed), sumOf(extras.map(signed)), sumOf(all("tax").map(signed))];
  const bases = [items, ...all("subtotal", "total", "paid").map((row) => row.mills)];
  const change = all("change").map((row) => row.mills);
  const isNetAndTax = ({ line: { prices } }: TillRow) =>
    prices.some((a, at) =>
      prices.slice(at + 1).some((b) => a.mills > 0 && b.mills > 0 && a.mills + b.mills === mills),
    );
  return {
    isLabelled: has("total"),
    isPaid:
      has("card", "paid") ||
      all("cash", "card", "paid").some((row) =>
        (change.length > 0 ? change : [0]).some((back) => row.mills - back === mills),
      ),
    addsUp:
      items === mills ||
      (has("subtotal") && has("total")) ||
      bases.some((base) => base > 0 && additions.some((extra) => extra !== 0 && base + extra === mills)),
    isInTaxTable: rows.some(isNetAndTax),
  };
}

const WEIGHTS = { isLabelled: 4, isPaid: 3.5, addsUp: 2, isInTaxTable: 1.5, repeat: 0.4 };
const MOST_REPEATS = 3;
const UNPROVEN = "Nothing else on the receipt bears out its total.";

function weigh(mills: number, rows: TillRow[]) {
  const proofs = proofsOf(mills, rows);
  const printed = rows.filter(({ line, ...row }) =>
    [row, ...line.prices].some((price) => price.mills === mills),
  ).length;
  const held = (["isLabelled", "isPaid", "addsUp", "isInTaxTable"] as const).filter((proof) => proofs[proof]);
  const score = sumOf(held.map((proof) => WEIGHTS[proof])) + WEIGHTS.repeat * Math.min(printed, MOST_REPEATS);
  return { mills, ...proofs, score, isProven: held.length > 1 && printed > 0 };
}

type Candidate = ReturnType<typeof weigh>;

/** A tip, or rounding to the smallest coin, makes a second total of the first. */
function finalOf(best: Candidate, candidates: Candidate[], rows: TillRow[]): Candidate {
  const steps = rows.filter(({ role, mills }) => (role === "tip" || role === "fee") && mills > 0);
  const lastAt = ({ mills }: Candidate) =>
    rows.findLastIndex((row) => row.role === "total" && row.mills === mills);
  const follows = (other: Candidate) =>
    lastAt(other) > lastAt(best) && steps.some(({ mills }) => mills === Math.abs(other.mills - best.mills));
  return candidates.find((other) => other.isProven && follows(other)) ?? best;
}

function doubtAbout(
  total: Candidate,
  candidates: Candidate[],
  rows: TillRow[],
  lines: TillLine[],
): string | null {
  if (!total.isProven || !(total.isLabelled || total.isPaid)) return UNPROVEN;
  const isRival = (other: Candidate) =>
    other.mills > total.mills && other.isLabelled && (other.isProven || !total.isPaid);
  if (candidates.some(isRival)) return "The receipt shows more than one total.";
  const tips = rows.filter(({ role }) => role === "tip");
  const isTipAdded =
    tips.some((tip) => rows.some(({ mills }) => mills + tip.mills === total.mills)) ||
    (tips.length > 0 && total.addsUp);
  const hasTipLine = lines.some(({ label }) => /^(?:add)?tip$/.test(label));
  return hasTipLine && !isTipAdded ? "A tip may have been added by hand." : null;
}

export function findTillTotal(rows: TillRow[], lines: TillLine[]): TillTotal | null {
  const changes = rows.filter(({ role }) => role === "change");
  const kept = rows
    .filter(({ role }) => role === "cash" || role === "paid")
    .flatMap((cash) => changes.map(({ mills }) => cash.mills - mills));
  const printed = rows
    .filter(({ role }) => !["change", "aside", "tax"].includes(role))
    .map(({ mills }) => mills);
  const candidates = [...new Set([...printed, ...kept])]
    .filter((mills) => mills > 0)
    .map((mills) => weigh(mills, rows))
    .sort((a, b) => b.score - a.score || b.mills - a.mills);
  if (!candidates[0]) return null;
  const total = finalOf(candidates[0], candidates, rows);
  const labelled = rows.filter(({ role, mills }) => role === "total" && mills === total.mills);
  return {
    mills: total.mills,
    isNegative: labelled.length > 0 && labelled.every(({ isNegative }) => isNegative),
    isNamed: total.isLabelled || total.isPaid,
    doubt: doubtAbout(total, candidates, rows, lines),
  };
}
