import { simplify } from "@/lib/base/text";
import { isSurelyLater } from "../dates";
import { type Column, cellAt } from "./column";
import type { Entry } from "./entries";
import { isBookingDate } from "./headings";
import type { Layout } from "./layout";
import { NAMES_A_HOLD } from "./row-words";

/** The rows that lack this cell, if they stand together at the table's newer end and every other row has it. */
function newestLacking(entries: Entry[], column: Column | undefined): Entry[] {
  const has = (entry: Entry) => /\d/.test(cellAt(entry, column));
  for (const fromEnd of [entries, entries.toReversed()]) {
    const count = fromEnd.findIndex(has);
    const [end, farEnd] = [fromEnd[0], fromEnd.at(-1)];
    if (count < 1 || !end || !farEnd || !fromEnd.slice(count).every(has)) continue;
    if (end.isUndated || !isSurelyLater(farEnd.date, end.date)) return fromEnd.slice(0, count);
  }
  return [];
}

/** Few banks write "pending" beside a hold. It shows in what the row lacks: a booking date, a balance or a name. */
export function withHoldsMarked(entries: Entry[], { dates, balance }: Layout): Entry[] {
  const unheaded = dates.filter(({ heading }) => !heading);
  const newest = new Set([balance, ...unheaded].flatMap((column) => newestLacking(entries, column)));
  const booking = dates.filter(({ heading }) => isBookingDate(heading));
  const isHold = (entry: Entry) => {
    const lacks = (column: Column) => !/\d/.test(cellAt(entry, column));
    if (newest.has(entry) || booking.some(lacks)) return true;
    if (balance && !lacks(balance)) return false;
    return (balance && dates.some(lacks)) || NAMES_A_HOLD.test(simplify(entry.text));
  };
  return entries.map((entry) => (!entry.isPending && isHold(entry) ? { ...entry, isPending: true } : entry));
}
