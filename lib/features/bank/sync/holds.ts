// A sync lists every hold that stands, so one that it lacks is gone at once, where a file must outlast it by days.
import { addDays, fromDbDate } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import { DAYS_TO_POST } from "@/lib/readers/statement/posting";
import { holdRules } from "../overlap/holds";
import { pairRows } from "../overlap/pair";
import type { ImportPlan } from "../overlap/plan-import";
import { comparable } from "../overlap/rules";
import { spanOfRows } from "../overlap/stretches";
import { importOutcomeSchema } from "../report";
import { type Row, rowsSchema } from "../row";
import { applyPlan } from "../store/apply-plan";
import { loadRowsNear, storedRowOf } from "../store/load-rows";
import type { OnReplaced } from "../store/relocate";
import type { StandingImport } from "./standing-import";

/** Each charge with the hold that it was. */
function pairWithHolds<Charge extends Row, Hold extends Row>(charges: Charge[], holds: Hold[]) {
  const nameless = <R extends Row>(rows: R[]) =>
    rows.map((row) => comparable({ ...row, externalId: null, was: row }));
  const pairs = pairRows(nameless(charges), nameless(holds), holdRules(0, { allowsPlaceholders: false }));
  return [...pairs].map(([charge, hold]) => ({ charge: charge.row.was, hold: hold.row.was }));
}

/** Carries out a change to the import's holds, and keeps its count of released ones true. */
async function change(
  tx: Tx,
  standing: StandingImport,
  { add, release }: Pick<ImportPlan, "add" | "release">,
) {
  if (add.length + release.length === 0) return;
  const { id: importId, account, layout } = standing;
  await applyPlan(tx, { account, importId, layout, stored: [] }, { add, release, known: [], outdated: [] });
  const report = importOutcomeSchema.parse(standing.report);
  const released = Math.max(0, report.released + release.length - add.length);
  await tx.bankImport.update({ where: { id: importId }, data: { report: { ...report, released } } });
}

/**
 * A bank may drop a hold a day before it lists the charge. Call this before storing the rows: the hold comes back
 * under its old id, with the user's edits, and is then posted as any other.
 */
export async function reviveHolds(tx: Tx, standing: StandingImport, rows: Row[]): Promise<void> {
  const all = rowsSchema.parse(standing.lapsed);
  if (all.length === 0) return;
  const listed = new Set(rows.map(({ externalId }) => externalId));
  const lapsed = all.filter(({ externalId }) => !listed.has(externalId));
  const { id: accountId, userId } = standing.account;
  const stored = await loadRowsNear(tx, { userId, accountIds: [accountId], period: spanOfRows(all), rows });
  const storedIds = new Set(stored.map(({ externalId }) => externalId));
  const charges = rows.filter(({ isPending, externalId }) => !isPending && !storedIds.has(externalId));
  // A hold that still stands has the first claim on a charge.
  const standingHolds = stored.filter(({ isPending, externalId }) => isPending && !listed.has(externalId));
  const claimed = new Set(pairWithHolds(charges, standingHolds).map(({ charge }) => charge));
  const unclaimed = charges.filter((charge) => !claimed.has(charge));
  const back = [
    ...all.filter(({ externalId }) => listed.has(externalId) && !storedIds.has(externalId)),
    ...pairWithHolds(unclaimed, lapsed).map(({ hold }) => hold),
  ];

  const mayStillPost = ({ date }: Row) => addDays(date, 2 * DAYS_TO_POST) >= fromDbDate(standing.lastDay);
  await tx.bankImport.update({
    where: { id: standing.id },
    data: { lapsed: lapsed.filter((row) => !back.includes(row) && mayStillPost(row)) },
  });
  await change(tx, standing, { add: back, release: [] });
}

interface Release {
  importId: string;
  idPrefix: string;
  onReplaced: OnReplaced;
}

/** Call after storing the rows. A hold that was listed beside its charge for a while leaves its edits to that. */
export async function releaseHolds(
  tx: Tx,
  { importId, idPrefix, onReplaced }: Release,
  rows: Row[],
): Promise<void> {
  const standing = await tx.bankImport.findUniqueOrThrow({
    where: { id: importId },
    include: { account: true },
  });
  const { id: accountId, userId } = standing.account;
  const listed = new Set(rows.map(({ externalId }) => externalId));
  const holds = await tx.transaction.findMany({
    where: { userId, accountId, isPending: true, externalId: { startsWith: idPrefix } },
  });
  const gone = holds.map(storedRowOf).filter(({ externalId }) => !listed.has(externalId));
  if (gone.length === 0) return;

  const near = await loadRowsNear(tx, {
    userId,
    accountIds: [accountId],
    period: spanOfRows(gone),
    rows: [],
  });
  // A charge that has been a hold itself is not this one's.
  const charges = near.filter((row) => !row.isPending && !row.versions?.some(({ isPending }) => isPending));
  const pairs = pairWithHolds(charges, gone).map(({ charge, hold }) => ({ gone: hold.id, kept: charge.id }));
  await onReplaced(tx, userId, pairs);
  await change(tx, standing, { add: [], release: gone });
}
