import { groupBy, sumOf } from "@/lib/base/collections";
import { daysBetween } from "@/lib/base/dates";
import type { BankRow, Statement } from "@/lib/readers/statement/statement";
import { annotationsOf, chargesIn } from "./annotations";
import { comparable, nameOneMerchant } from "./overlap/rules";
import { asRead, type Row, rowOf } from "./row";

/** How far apart an app and a bank may date one row. */
const DAYS_APART = 4;

/** An app's rows as the bank lists them: a split charge is one row, of the sum of its parts. */
export function rowsOfApp(rows: BankRow[], app: Statement["app"], isGuess?: boolean): Row[] {
  const annotated = (row: BankRow, parts = [row]): Row => ({
    ...rowOf(row, isGuess),
    annotations: annotationsOf(parts),
  });
  return chargesIn(rows, app).flatMap((parts) => {
    const named = parts.find(({ merchant }) => merchant) ?? parts[0];
    if (!named) return [];
    if (parts.length === 1) return annotated(named);
    const isWordedAlike = parts.every(({ description }) => description === named.description);
    const whole = {
      ...named,
      amountMinor: sumOf(parts.map(({ amountMinor }) => amountMinor)),
      description: isWordedAlike ? named.description : (named.merchant ?? named.description),
      note: undefined,
    };
    return { ...annotated(whole, parts), parts: parts.map((part) => annotated(part)) };
  });
}

/** Returns a function that finds the rows of this amount from about this day. */
function finderIn(rows: Row[]) {
  const byAmount = groupBy(rows, ({ amountMinor }) => amountMinor);
  return ({ amountMinor, date }: Pick<Row, "amountMinor" | "date">) =>
    byAmount.get(amountMinor)?.filter((other) => Math.abs(daysBetween(date, other.date)) <= DAYS_APART) ?? [];
}

/** Where the account has each part and not their sum, the bank charged them apart, or 0.1.0 stored them so. */
function splitAsStored(rows: Row[], stored: Row[]): Row[] {
  if (!rows.some(({ parts }) => parts)) return rows;
  const find = finderIn(stored);
  const isStored = (row: Row) => find(row).length > 0;
  return rows.flatMap((row) => (row.parts?.every(isStored) && !isStored(row) ? row.parts : row));
}

/** The reverse: the account has a split, and the bank lists each of its parts and not their sum. */
function joinAsStored(rows: Row[], stored: Row[]): Row[] {
  const splits = stored.filter(({ annotations }) => (annotations?.shares.length ?? 0) > 1);
  if (splits.length === 0) return rows;
  const find = finderIn(rows.filter(({ annotations }) => !annotations));
  const joined = new Map<Row, Row[]>();
  for (const split of splits.filter((each) => find(each).length === 0)) {
    const { date, amountMinor, annotations } = split;
    const parts: Row[] = [];
    for (const { weight } of annotations?.shares ?? []) {
      const part = find({ date, amountMinor: weight * Math.sign(amountMinor) }).find(
        (row) =>
          !joined.has(row) && !parts.includes(row) && nameOneMerchant(comparable(row), comparable(split)),
      );
      if (part) parts.push(part);
    }
    if (sumOf(parts.map((part) => part.amountMinor)) !== amountMinor) continue;
    const assumedAmountMinor = parts[0]?.assumedCurrency
      ? sumOf(parts.map((part) => asRead(part).minor))
      : null;
    for (const [at, part] of parts.entries())
      joined.set(part, at === 0 ? [{ ...part, amountMinor, assumedAmountMinor }] : []);
  }
  return rows.flatMap((row) => joined.get(row) ?? row);
}

/** Incoming rows, split or joined as the account has them, so that they are recognised. */
export const alignSplits = (rows: Row[], stored: Row[]): Row[] =>
  joinAsStored(splitAsStored(rows, stored), stored);
