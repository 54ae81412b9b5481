import { addDays, dayIn, earlierOf, laterOf } from "@/lib/base/dates";
import { sha256 } from "@/lib/platform/config/crypto";
import type { Tx } from "@/lib/platform/db";
import { joinDistinct } from "@/lib/readers/statement/text";
import { stretchOf } from "../coverage";
import type { FilePart } from "../identify/types";
import { type Stretch, sharedDays, spanOfRows, widened } from "../overlap/stretches";
import { idPrefixOf, type Row, rowOf, SYNC_LAYOUT } from "../row";
import type { OnReplaced } from "../store/relocate";
import { storePart } from "../store/store-part";
import { releaseHolds, reviveHolds } from "./holds";
import { coverDays, foldImport, type StandingImport } from "./standing-import";
import type { Delivery } from "./sync-account";

interface Target {
  userId: string;
  importId: string | null;
  /** Those of the connection's other accounts. */
  otherImportIds: string[];
  onReplaced: OnReplaced;
}

/** The same for every sync of one account, so that its rows go wherever the user has moved the earlier ones. */
const fingerprintOf = ({ key }: Delivery) => sha256(`${SYNC_LAYOUT} ${key}`);

/** Without a link, the import that an earlier connection left behind. */
function findImport(
  tx: Tx,
  { userId, importId }: Target,
  delivery: Delivery,
): Promise<StandingImport | null> {
  return tx.bankImport.findFirst({
    where: {
      account: { userId },
      ...(importId ? { id: importId } : { fingerprint: fingerprintOf(delivery) }),
    },
    include: { account: true },
    orderBy: { lastDay: "desc" },
  });
}

/** Banks keep about this much. After a longer absence, days without rows may be days that the bank has forgotten. */
const LONGEST_SILENCE_DAYS = 90;

/** The days for which all rows are now known. Null when there are none. */
function periodOf(
  { days, asOf, isCurrent, health }: Delivery,
  rows: Row[],
  before?: Stretch,
): Stretch | null {
  const posted = rows.filter(({ isPending }) => !isPending);
  const span = rows.length > 0 ? spanOfRows(posted.length > 0 ? posted : rows) : null;
  if (health === "failed") return span;
  const today = earlierOf(days.until, dayIn("UTC"));
  const heardUntil = isCurrent ? earlierOf(asOf ?? today, days.until) : (before?.from ?? days.until);
  const until = laterOf(heardUntil, rows.length > 0 ? spanOfRows(rows).until : heardUntil);
  const first = span?.from ?? until;
  const goesOn =
    before &&
    isCurrent &&
    days.from <= addDays(before.until, 1) &&
    addDays(before.until, LONGEST_SILENCE_DAYS) >= first;
  if (goesOn) return { from: earlierOf(first, before.until), until };
  return span && { from: span.from, until };
}

async function partOf(tx: Tx, target: Target, delivery: Delivery, standing: StandingImport | null) {
  const others = await tx.bankImport.findMany({
    where: { id: { in: target.otherImportIds } },
    select: { accountId: true },
  });
  const title = joinDistinct([delivery.institution, delivery.name]);
  const label = standing ? standing.label : delivery.label;
  return {
    name: title,
    layout: SYNC_LAYOUT,
    voided: [],
    isComplete: true,
    fingerprint: fingerprintOf(delivery),
    label,
    isLabelInFile: label !== null,
    typedName: null,
    feed: {
      days: delivery.days,
      listsHolds: delivery.isCurrent,
      otherAccountIds: others.map(({ accountId }) => accountId).filter((id) => id !== standing?.accountId),
    },
  } satisfies Omit<FilePart, "rows" | "period">;
}

/**
 * Stores a sync's rows as a file's are stored. Each sync then joins the account's standing import, which the user
 * moves or undoes as one. Returns its id, or null while the account has had no rows.
 */
export async function storeRows(tx: Tx, target: Target, delivery: Delivery): Promise<string | null> {
  const { userId, onReplaced } = target;
  const idPrefix = idPrefixOf(fingerprintOf(delivery));
  const rows = delivery.rows.map((row) => rowOf({ ...row, externalId: idPrefix + row.externalId }));
  const standing = await findImport(tx, target, delivery);
  const before = standing ? stretchOf(standing) : undefined;
  const period =
    periodOf(delivery, rows, before) ?? (delivery.skipped.length > 0 ? unreadDay(delivery) : null);
  // An account that failed may have left out rows, so its days stay as they were.
  const gained = delivery.health === "failed" ? null : period;
  let importId = standing?.id ?? null;

  if (period && (rows.length > 0 || delivery.skipped.length > 0)) {
    if (standing && delivery.isCurrent) await reviveHolds(tx, standing, rows);
    const file = { ...(await partOf(tx, target, delivery, standing)), rows, period };
    const statement = { layout: SYNC_LAYOUT, rows: delivery.rows, skipped: delivery.skipped, period };
    const { id } = await storePart(tx, { userId, file, statement, otherLabels: [], earlierPartIds: [] });
    const isAfterGap = before && gained && !sharedDays(widened(before, 1), gained);
    importId = standing && !isAfterGap && (await foldImport(tx, id, standing.id)) ? standing.id : id;
  }
  if (!importId) return null;
  if (gained) await coverDays(tx, { userId, importId }, gained);
  if (delivery.isCurrent && delivery.health === "ok")
    await releaseHolds(tx, { importId, idPrefix, onReplaced }, rows);
  return importId;
}

/** Rows that could not be read need an import to be asked about, though they cover no days. */
function unreadDay({ days }: Delivery): Stretch {
  const day = earlierOf(days.until, dayIn("UTC"));
  return { from: day, until: day };
}
