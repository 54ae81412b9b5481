import type { ExportedOrder, OrderLine } from "./order";

const count = ({ lines }: ExportedOrder, test: (line: OrderLine) => unknown) => lines.filter(test).length;

/** Positive when `a` is further on than `b`. An export has no date, but an order only ever moves forward. */
function lead(a: ExportedOrder, b: ExportedOrder): number {
  const ahead = (test: (line: OrderLine) => unknown) => count(a, test) - count(b, test);
  return (
    Number(a.isSettled) - Number(b.isSettled) ||
    Number(a.kind === "cancellation") - Number(b.kind === "cancellation") ||
    ahead(({ shippedAt }) => shippedAt) ||
    ahead(({ name }) => name) ||
    ahead(({ fromCredit }) => fromCredit !== "none")
  );
}

/** Without the names, which Amazon rewords from one export to the next. */
const figuresOf = ({ lines }: ExportedOrder) =>
  String(lines.map(({ asin, quantity, totalMinor }) => [asin, quantity, totalMinor].join()).sort());

/** A long history comes in several files, and one order may run on from one into the next. */
function continues(known: ExportedOrder, next: ExportedOrder): boolean {
  const isItemised = ({ lines }: ExportedOrder) => lines.length > 0 && lines.every(({ asin }) => asin);
  const isShared = next.lines.some((line) => known.lines.some(({ asin }) => asin === line.asin));
  return known.isSettled && next.isSettled && isItemised(known) && isItemised(next) && !isShared;
}

/** What two files say of one order together. It is `known` itself when `next` brings nothing new. */
export function withVersion(known: ExportedOrder, next: ExportedOrder): ExportedOrder {
  if (continues(known, next)) return { ...known, lines: [...known.lines, ...next.lines] };
  const ahead = lead(next, known);
  return ahead > 0 || (ahead === 0 && figuresOf(next) !== figuresOf(known)) ? next : known;
}
