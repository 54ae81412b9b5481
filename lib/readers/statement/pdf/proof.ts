import { groupBy, sumOf } from "@/lib/base/collections";
import type { Money } from "./cells";
import type { PlacedRow } from "./columns";
import { roleAt, sectionNamedBy } from "./headings";
import type { PrintedRow, Scan } from "./scan";
import { type Signing, worthOf } from "./signs";

/** What a statement says that its rows come to. */
export interface Claims {
  openings: Money[];
  closings: Money[];
  totals: Money[];
}

/** A summary and a payment slip repeat the same few figures. */
const MAX_BALANCES = 8;

/** A balance that is printed in the debit column is owed, unless it only happens to stand there. */
function readingsOf({ money, header }: Scan["figures"][number]): Money[] {
  const role = money.sign || money.direction ? null : roleAt(money, header);
  if (role !== "debit" && role !== "credit") return [money];
  return [money, { ...money, direction: role === "debit" ? "out" : "in" }];
}

export function claimsOf(figures: Scan["figures"], rows: PrintedRow[], isNewestFirst: boolean): Claims {
  const ofKind = (wanted: string) => figures.filter(({ kind }) => kind === wanted);
  // Balances between the rows are those of a day or a page.
  const above = ofKind("balance").filter(({ line }) => line.index < (rows[0]?.line.index ?? 0));
  const below = ofKind("balance").filter(({ line }) => line.index > (rows.at(-1)?.line.index ?? 0));
  const outer = isNewestFirst && below.length > 0 ? [...above, ...below].reverse() : [...above, ...below];
  const [opened, closed] = [ofKind("opening"), ofKind("closing")];
  const mayOpen = outer.length > 1 || outer[0] === (isNewestFirst ? below : above)[0];
  const openings = opened.length > 0 ? opened : outer.slice(0, mayOpen ? 1 : 0);
  const closings = closed.length > 0 ? closed : outer.filter((figure) => !openings.includes(figure));
  const ownLines = new Set(rows.map(({ line }) => line));
  const totals = figures.filter(
    ({ kind, label, line }) => !ownLines.has(line) && (kind === "total" || (!kind && sectionNamedBy(label))),
  );
  return {
    openings: openings.slice(0, MAX_BALANCES).flatMap(readingsOf),
    closings: closings.slice(0, MAX_BALANCES).flatMap(readingsOf),
    totals: totals.map(({ money }) => money),
  };
}

/** Each balance follows from the one before it. Only the first row may have none before it. */
function followsBalances(
  rows: PlacedRow[],
  { values, ledger }: Signing,
  { openings, closings }: Claims,
): boolean {
  const steps = rows.map(({ balance }, at) => ({ balance, value: values[at] ?? 0 }));
  return [steps, steps.toReversed()].some((inOrder) => {
    let [running, checked] = [openings[0] && worthOf(openings[0], ledger), 0];
    for (const { balance, value } of inOrder) {
      const stated = balance && worthOf(balance, ledger);
      if (running === undefined && stated === undefined) return false;
      if (running !== undefined && stated !== undefined && ++checked && running + value !== stated)
        return false;
      running = stated ?? (running ?? 0) + value;
    }
    const ends = closings.length > 0 ? closings : [inOrder.at(-1)?.balance];
    return checked > 0 && ends.some((end) => end && worthOf(end, ledger) === running);
  });
}

/** Whether a line that was not read as a row has an amount and a balance that carry on from the first or last one. */
export function goesOnBeyond(rows: PlacedRow[], figures: Scan["figures"]): boolean {
  const ownLines = new Set(rows.map(({ row }) => row.line));
  const unnamed = figures.filter(({ kind, line }) => !kind && !ownLines.has(line));
  return [...groupBy(unnamed, ({ line }) => line).values()].some((inLine) => {
    const [amount, balance] = inLine.slice(-2).map(({ money }) => money.mills);
    return [rows[0], rows.at(-1)].some((end) => {
      const step = balance !== undefined && end?.balance ? Math.abs(balance - end.balance.mills) : 0;
      return step > 0 && (step === amount || step === end?.amount.mills);
    });
  });
}

function matchesTotals({ values }: Signing, { closings, totals }: Claims): boolean {
  const isStated = (sum: number) => [...totals, ...closings].some(({ mills }) => mills === Math.abs(sum));
  const sides = [values.filter((value) => value < 0), values.filter((value) => value > 0)].map(sumOf);
  return (sumOf(values) !== 0 && isStated(sumOf(values))) || sides.every((sum) => sum === 0 || isStated(sum));
}

/** Whether the rows, signed this way, come to what the statement says. It is held to the strictest claim that it makes. */
export function addsUp(rows: PlacedRow[], signing: Signing, claims: Claims): boolean {
  const { openings, closings } = claims;
  if (openings.length > 0 && closings.length > 0) {
    const [sum, worth] = [sumOf(signing.values), (money: Money) => worthOf(money, signing.ledger)];
    return openings.some((opening) => closings.some((closing) => worth(opening) + sum === worth(closing)));
  }
  return rows.some(({ balance }) => balance)
    ? followsBalances(rows, signing, claims)
    : matchesTotals(signing, claims);
}
