import type { Direction } from "../amounts";
import type { Money } from "./cells";
import { roleAt } from "./headings";
import type { PrintedRow } from "./scan";

/** A row whose amounts have been told apart. */
export interface PlacedRow {
  row: PrintedRow;
  amount: Money;
  /** As its column gives it. */
  side?: Direction;
  balance?: Money;
}

export interface Placing {
  rows: PlacedRow[];
  /** The two columns have no headings that we know, so only the way that the balance moves tells them apart. */
  areSidesGuessed?: boolean;
}

type Placer = (row: PrintedRow) => Partial<Omit<PlacedRow, "row">>;

/** In points. Amounts that end closer together than this are in one column. */
const COLUMN_GAP = 25;

const moving = (amounts: Money[]) => amounts.findLast(({ mills }) => mills > 0) ?? amounts.at(-1);

const byHeadings: Placer = ({ amounts, header }) => {
  const under = (...roles: string[]) =>
    amounts.filter((money) => roles.includes(roleAt(money, header) ?? ""));
  const [inSide, balance] = [moving(under("debit", "credit")), under("balance").at(-1)];
  if (!inSide) return { amount: moving(under("amount")), balance };
  const side = roleAt(inSide, header) === "debit" ? "out" : "in";
  // To the right of money in and out, "Amount" is what is left.
  return {
    amount: inSide,
    side,
    balance: balance ?? under("amount").find(({ left }) => left > inSide.right),
  };
};

const amountLast: Placer = ({ amounts }) => ({ amount: moving(amounts) });

/** Some banks give a balance only after each day's last row. */
const balanceLast: Placer = ({ amounts }) =>
  amounts.length > 1
    ? { amount: moving(amounts.slice(0, -1)), balance: amounts.at(-1) }
    : { amount: amounts[0] };

function placed(rows: PrintedRow[], placer: Placer): PlacedRow[] {
  const all = rows.map((row) => ({ row, ...(row.isFromSummary ? amountLast : placer)(row) }));
  const whole = all.filter((row): row is PlacedRow => row.amount !== undefined);
  // An undated line with only a balance ends a day or a page. A dated one cannot be passed over.
  const isComplete = all.every(({ row, amount }) => amount || row.isDateInherited);
  return isComplete ? whole.filter(({ amount }) => amount.mills > 0) : [];
}

function inTwoColumns(rows: PlacedRow[]): Placing[] {
  const edges = rows.map(({ amount }) => amount.right).sort((a, b) => a - b);
  const splits = edges.filter((edge, at) => edge - (edges[at - 1] ?? edge) > COLUMN_GAP);
  const [split] = splits;
  if (split === undefined || splits.length > 1) return [];
  return [true, false].map((isOutFirst) => ({
    rows: rows.map((row) => ({ ...row, side: row.amount.right < split === isOutFirst ? "out" : "in" })),
    areSidesGuessed: true,
  }));
}

/** The ways in which the rows' amounts may be laid out, the likeliest first. */
export function placingsOf(rows: PrintedRow[]): Placing[] {
  const [headed = [], ...unheaded] = [byHeadings, balanceLast, amountLast].map((placer) =>
    placed(rows, placer),
  );
  const placings = [{ rows: headed }, ...unheaded.flatMap((way) => [...inTwoColumns(way), { rows: way }])];
  return placings.filter((placing) => placing.rows.length > 0);
}
