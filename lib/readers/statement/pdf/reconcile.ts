import { sumOf } from "@/lib/base/collections";
import { countOf } from "@/lib/base/counts";
import { AppError } from "@/lib/base/errors";
import { millsToDecimal } from "@/lib/base/money";
import { simplify } from "@/lib/base/text";
import { type PlacedRow, placingsOf } from "./columns";
import { addsUp, type Claims, claimsOf, goesOnBeyond } from "./proof";
import type { PrintedRow, Scan } from "./scan";
import { type Signing, signingsOf, worthOf } from "./signs";
import { SUMMARY_CHARGE } from "./words";

export interface Reconciled {
  rows: PlacedRow[];
  /** One, or two that mirror each other. */
  signings: Signing[];
  claims: Claims;
}

export const refusal = (why: string): AppError =>
  new AppError("unreadable", `${why} Nothing was imported. Download the statement as CSV or OFX instead.`);

function isNewestFirst(rows: PrintedRow[]): boolean {
  const days = rows.map(({ dates: [date] }) => date?.written);
  return (["day-first", "month-first"] as const).some((order) => {
    const steps = days
      .slice(1)
      .map((day, at) => day?.[order]?.localeCompare(days[at]?.[order] ?? "") ?? Number.NaN);
    return sumOf(steps) < 0 && steps.filter((step) => step > 0).length <= (steps.length > 3 ? 1 : 0);
  });
}

/** Interest and fees that only the summary lists, as rows on the day of the last one. */
function chargesInSummary({ figures }: Scan, rows: PrintedRow[]): PrintedRow[] {
  const charges = figures.filter(
    ({ label, money }) => money.mills > 0 && SUMMARY_CHARGE.test(simplify(label)),
  );
  const listed = new Set(rows.flatMap(({ amounts }) => amounts.map(({ mills }) => mills)));
  const last = rows.at(-1);
  const unlisted = charges.filter(({ money }) => !listed.has(money.mills) && listed.add(money.mills));
  if (!last) return [];
  return unlisted.map(({ label, money, line }) => {
    const amounts = [{ ...money, direction: "out" as const, sign: null }];
    return {
      ...last,
      line,
      words: [{ text: label, left: 0, right: 0 }],
      header: null,
      amounts,
      isDateInherited: true,
      isFromSummary: true,
      section: "out",
    };
  });
}

/** Above the first table, a few dated lines may be notices, such as when payment is due. */
const MAX_NOTICES = 3;

/** Which lines are transactions is a guess too: a dated line may be a notice, and an undated one a subtotal. */
function rowSetsOf(scan: Scan): PrintedRow[][] {
  const listed = scan.rows.filter(({ section }) => section !== "aside");
  const headed = listed.filter(({ header }) => header);
  const hasNotices = listed.filter((row) => !row.header && !row.isDateInherited).length <= MAX_NOTICES;
  const sets = [listed, hasNotices ? headed : listed, scan.rows].flatMap((rows) => [
    rows.filter(({ mayBeTotal }) => !mayBeTotal),
    rows,
    rows.filter(({ isDateInherited }) => !isDateInherited),
  ]);
  return sets.filter(
    (rows, at) =>
      rows.length > 0 &&
      !sets
        .slice(0, at)
        .some((other) => other.length === rows.length && other.every((row, index) => row === rows[index])),
  );
}

/** The lines that look like rows but are not among these, apart from those under a title such as "Pending". */
export function leftOut({ rows }: Scan, kept: PrintedRow[]): PrintedRow[] {
  const isKept = new Set(kept);
  return rows.filter((row) => !isKept.has(row) && row.section !== "aside");
}

function whyNot(tried: Reconciled[]): string {
  const [first] = tried;
  const [opening, closing] = [first?.claims.openings[0], first?.claims.closings[0]];
  const count = countOf(first?.rows.length ?? 0, "row");
  if (first && opening && closing) {
    const gaps = first.signings.map(({ values, ledger }) =>
      Math.abs(worthOf(opening, ledger) + sumOf(values) - worthOf(closing, ledger)),
    );
    return `This statement's balance goes from ${opening.text} to ${closing.text}, but the ${count} that could be read leave ${millsToDecimal(Math.min(...gaps), null)} unexplained.`;
  }
  const hasClaims =
    first && (closing || first.claims.totals.length > 0 || first.rows.some(({ balance }) => balance));
  return hasClaims
    ? `The ${count} that could be read from this statement do not add up to its balances or totals.`
    : "This statement gives no balances or totals to check its rows against.";
}

/** The first reading of the rows that the statement's own figures prove, or why there is none. */
export function reconcile(scan: Scan, isCard: boolean): Reconciled | string {
  const sets = rowSetsOf(scan);
  const withCharges = isCard ? sets.map((rows) => [...rows, ...chargesInSummary(scan, rows)]) : [];
  const tried: Reconciled[] = [];
  for (const printed of [...sets, ...withCharges]) {
    const own = printed.filter(({ isFromSummary }) => !isFromSummary);
    const claims = claimsOf(scan.figures, own, isNewestFirst(own));
    // Running balances alone would not miss a row at either end.
    const isBounded = claims.openings.length > 0 && claims.closings.length > 0;
    if (!isBounded && leftOut(scan, own).some((row) => !row.mayBeTotal && row.amounts.length > 1)) continue;
    const placings = placingsOf(printed);
    // A column of balances must be borne out, and cannot be read as anything else.
    const hasBalances = placings[0]?.rows.some(({ balance, row }) => balance && row.header);
    for (const placing of placings) {
      const { rows } = placing;
      if (hasBalances && claims.openings.length === 0 && !rows.some(({ balance }) => balance)) continue;
      if (!isBounded && goesOnBeyond(rows, scan.figures)) continue;
      const signings = signingsOf(placing, isCard, claims.openings[0]);
      const proven = signings.filter((signing) => addsUp(rows, signing, claims));
      const [best] = proven;
      const mirror = best?.spending && proven.find(({ spending }) => spending && spending !== best.spending);
      if (best) return { rows, claims, signings: mirror ? [best, mirror] : [best] };
      tried.push({ rows, claims, signings });
    }
  }
  return whyNot(tried);
}

/** A document may hold several statements, of one account or of several. Each starts with its opening balance. */
export function statementsIn({ rows, figures }: Scan): Scan[] {
  const starts = [0];
  for (const { kind, line } of figures) {
    const start = starts.at(-1) ?? 0;
    if (kind === "opening" && rows.some((row) => row.line.index >= start && row.line.index < line.index))
      starts.push(line.index);
  }
  const parts = starts.map((start, at) => {
    const isInside = ({ line }: Pick<PrintedRow, "line">) =>
      line.index >= start && line.index < (starts[at + 1] ?? Number.POSITIVE_INFINITY);
    return { rows: rows.filter(isInside), figures: figures.filter(isInside) };
  });
  return parts.filter((part) => part.rows.length > 0);
}
