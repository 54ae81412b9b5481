import { simplify } from "@/lib/base/text";
import { REFUND } from "@/lib/readers/descriptor/row-words";
import { cellAt, cellsAt } from "./column";
import { showsBothWays } from "./direction-column";
import { isNegative } from "./directions";
import type { Entry } from "./entries";
import type { Layout } from "./layout";
import { NEVER_HAPPENED, NEVER_PAID, REFUNDED, TAKEN_BACK } from "./row-words";

// Which rows of a table moved money in or out.

export const isVoidStatus = (status: string, { mayGoNeitherWay }: Layout): boolean =>
  NEVER_HAPPENED.test(status) || (mayGoNeitherWay && NEVER_PAID.test(status));

function goesNeitherWay({ direction, mayGoNeitherWay, wallet }: Layout): (entry: Entry) => boolean {
  if (!direction || !mayGoNeitherWay) return () => false;
  // Where only one way is ever marked, no mark means the other.
  const isBlankNeither = wallet !== undefined || showsBothWays(direction);
  return (entry) =>
    !entry.direction && !entry.amount.sign && (isBlankNeither || Boolean(entry.cells[direction.index]));
}

/** Sorts out the rows that moved nothing: those called off, and those between the holder's own pockets. */
export function byStanding(entries: Entry[], layout: Layout) {
  const partiesOf = (entry: Entry) =>
    cellsAt(entry, [...layout.payees, ...(layout.payer ? [layout.payer] : [])]);
  const keyOf = (entry: Entry) => `${partiesOf(entry).sort()} ${entry.amount.figure}`;
  const statusOf = (entry: Entry) => simplify(cellAt(entry, layout.status));
  const isRefund = (entry: Entry) =>
    [statusOf(entry), ...entry.labels.map(simplify)].some((text) => REFUNDED.test(text) || REFUND.test(text));
  const isNeither = goesNeitherWay(layout);
  const calledOff = new Set(entries.filter(({ isVoided }) => isVoided).map(keyOf));
  const payingBack = new Set(
    entries.filter(({ direction }) => direction === "in").map((entry) => `${partiesOf(entry).sort()}`),
  );
  const isOut = (entry: Entry) => entry.direction === "out" || isNegative(entry);
  const sumsIn = new Set(entries.filter((entry) => !isOut(entry)).map(({ amount }) => amount.figure));
  const wasLetGo = (entry: Entry) =>
    isOut(entry) && TAKEN_BACK.test(statusOf(entry)) && !sumsIn.has(entry.amount.figure);

  const sorted = { moved: [] as Entry[], voided: [] as Entry[], neither: [] as Entry[] };
  for (const entry of entries) {
    // A history of transfers keeps one row for each, and marks it when the money comes back.
    const hasBounced =
      layout.received &&
      entry.direction === "out" &&
      statusOf(entry) === "refunded" &&
      !payingBack.has(`${partiesOf(entry).sort()}`);
    if (entry.isVoided || hasBounced || wasLetGo(entry)) sorted.voided.push(entry);
    else if (!isNeither(entry)) sorted.moved.push(entry);
    // Wallets count a refund as neither. After a full one they also close the order, and then both are left out.
    else if (isRefund(entry) && !calledOff.has(keyOf(entry)))
      sorted.moved.push({ ...entry, direction: "in" });
    else sorted.neither.push(entry);
  }
  return sorted;
}
