import { groupBy } from "@/lib/base/collections";
import { simplify } from "@/lib/base/text";
import { PAYMENT_RECEIVED } from "@/lib/readers/descriptor/row-words";
import { type Direction, opposite } from "../amounts";
import { wordedDirection } from "../table/spending-sign";
import { type Money, textOf } from "./cells";
import type { PlacedRow, Placing } from "./columns";

/** What a balance without a mark is: the holder's money, or their debt. */
export type Ledger = "asset" | "debt";

/** One way to sign the rows. It is only a guess until the statement's own figures prove it. */
export interface Signing {
  /** In thousandths, and negative for money out. */
  values: number[];
  ledger: Ledger;
  /** It takes the rows' own signs for this. Arithmetic cannot tell it from its mirror image. */
  spending?: "negative" | "positive";
}

const LEDGERS: Ledger[] = ["asset", "debt"];
const signed = (mills: number, direction: Direction) => (direction === "out" ? -mills : mills);

/** A balance as what the holder has, so that it rises with money in. */
export function worthOf({ mills, sign, direction }: Money, ledger: Ledger): number {
  return signed(mills, direction ?? ((sign === "-") === (ledger === "asset") ? "out" : "in"));
}

/** A minus in a column or section where others have none is a reversal. Money in is never reversed by a card's minus. */
function byGroup(rows: PlacedRow[], directionOf: (row: PlacedRow) => Direction | undefined, isCard: boolean) {
  const groups = groupBy(rows, directionOf);
  if (groups.has(undefined)) return null;
  const isMixed = (direction: Direction) => groups.get(direction)?.some(({ amount }) => amount.sign !== "-");
  const mixed = { in: isMixed("in") && !isCard, out: isMixed("out") };
  return rows.map((row) => {
    const [{ mills, sign, direction }, own = "out"] = [row.amount, directionOf(row)];
    return signed(mills, direction ?? (sign === "-" && mixed[own] ? opposite(own) : own));
  });
}

function bySigns(rows: PlacedRow[], spending: "negative" | "positive"): number[] {
  const hasMinus = rows.some(({ amount }) => amount.sign === "-");
  const hasBare = rows.some(({ amount }) => !amount.sign);
  return rows.map(({ amount: { mills, sign, direction } }) => {
    if (direction || (sign === "+" && hasBare && !hasMinus)) return signed(mills, direction ?? "in");
    return signed(mills, (sign === "-") === (spending === "negative") ? "out" : "in");
  });
}

/** Where nothing marks an amount, the balance beside it shows which way it went. */
function byBalance(
  rows: PlacedRow[],
  ledger: Ledger,
  opening: Money | undefined,
  step: 1 | -1,
): number[] | null {
  const values = rows.map(({ amount, balance }, at) => {
    const before = rows[at - step] ? rows[at - step]?.balance : opening;
    const change = balance && before ? worthOf(balance, ledger) - worthOf(before, ledger) : 0;
    return Math.abs(change) === amount.mills ? change : 0;
  });
  return values.includes(0) ? null : values;
}

function byWords({ row, amount }: PlacedRow): number {
  const text = textOf(row.words);
  const isIn = wordedDirection({ text, labels: [] }) === "in" || PAYMENT_RECEIVED.test(simplify(text));
  return signed(amount.mills, amount.direction ?? (isIn || amount.sign ? "in" : "out"));
}

/** The ways to sign the rows, those that rest on the statement's own words first. */
export function signingsOf({ rows, areSidesGuessed }: Placing, isCard: boolean, opening?: Money): Signing[] {
  const usual: Ledger = isCard ? "debt" : "asset";
  const under = (ledgers: Ledger[], values: number[] | null) =>
    values ? ledgers.map((ledger) => ({ values, ledger })) : [];
  const bySide = byGroup(rows, ({ side, row }) => (row.isFromSummary ? "out" : side), false);
  if (bySide) return under(areSidesGuessed ? [usual] : LEDGERS, bySide);

  const payments: Direction = isCard ? "in" : "out";
  const sections = { in: "in", out: "out", payments, mixed: undefined, aside: undefined } as const;
  const bySection = byGroup(rows, ({ row, side }) => side ?? sections[row.section ?? "mixed"], isCard);
  const goesBothWays = new Set(bySection?.map(Math.sign)).size > 1;
  const isBare = rows.every(({ amount }) => !amount.sign && !amount.direction);
  return [
    ...under(goesBothWays ? LEDGERS : [usual], bySection),
    ...(["negative", "positive"] as const).flatMap((spending) =>
      under(LEDGERS, bySigns(rows, spending)).map((signing) => ({ ...signing, spending })),
    ),
    ...([1, -1] as const).flatMap((step) =>
      under([usual], isBare ? byBalance(rows, usual, opening, step) : null),
    ),
    ...under([usual], rows.map(byWords)),
  ];
}
