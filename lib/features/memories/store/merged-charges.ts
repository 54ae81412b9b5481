import type { Tx } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { applyOverrides } from "./overrides";
import { bumpVersion } from "./state";

const leavesOut = (edit: string) =>
  Prisma.raw(`(${edit}.field = 'counting' AND ${edit}.value IN ('deleted', 'not_spending'))`);

type Pairs = { gone: string; kept: string }[];

const asTable = (pairs: Pairs) =>
  Prisma.sql`json_to_recordset(${JSON.stringify(pairs)}::text::json) AS p(gone text, kept text)`;

/**
 * When two bank rows turn out to be one, what the user said of either holds for the one that stays. To delete
 * or unlink one was likely the user's way with the double, so that holds only if the other is not counted either.
 */
export async function followMergedCharges(tx: Tx, userId: string, pairs: Pairs): Promise<void> {
  if (pairs.length === 0) return;
  await tx.$executeRaw`
    UPDATE "MemoryEdit" e SET value = NULL FROM ${asTable(pairs)}
    WHERE e."userId" = ${userId} AND e."sourceId" = p.kept AND ${leavesOut("e")}
      AND EXISTS (SELECT FROM "Memory" WHERE id = p.gone)
      AND NOT EXISTS (SELECT FROM "MemoryEdit" other WHERE other."sourceId" = p.gone AND ${leavesOut("other")})`;
  await tx.$executeRaw`
    INSERT INTO "MemoryEdit" AS own ("userId", "sourceId", field, value, "editedAt")
    SELECT e."userId", p.kept, e.field, e.value, e."editedAt" FROM "MemoryEdit" e JOIN ${asTable(pairs)} ON e."sourceId" = p.gone
    WHERE e."userId" = ${userId} AND ${leavesOut("e")} AND NOT EXISTS (SELECT FROM "Memory" WHERE id = p.kept)
    ON CONFLICT ("sourceId", field) DO UPDATE SET value = excluded.value, "editedAt" = excluded."editedAt"
      WHERE own.value IS NULL`;
  await passOnEdits(tx, userId, pairs);
}

/** The row that stays gets the other's edits and links, and is counted or not as it was. */
export async function passOnEdits(tx: Tx, userId: string, pairs: Pairs): Promise<void> {
  if (pairs.length === 0) return;
  const merged = asTable(pairs);
  const edited = await tx.$queryRaw<{ sourceId: string }[]>`
    INSERT INTO "MemoryEdit" AS own ("userId", "sourceId", field, value, "editedAt")
    SELECT e."userId", p.kept, e.field, e.value, e."editedAt" FROM "MemoryEdit" e JOIN ${merged} ON e."sourceId" = p.gone
    WHERE e."userId" = ${userId} AND e.value IS NOT NULL AND NOT ${leavesOut("e")}
    ON CONFLICT ("sourceId", field) DO UPDATE SET value = excluded.value, "editedAt" = excluded."editedAt"
      WHERE own.value IS NULL OR own."editedAt" < excluded."editedAt"
    RETURNING "sourceId"`;
  await tx.$executeRaw`
    INSERT INTO "PairChoice" ("userId", "purchaseId", "transactionId", verdict)
    SELECT c."userId", c."purchaseId", p.kept, c.verdict FROM "PairChoice" c JOIN ${merged} ON c."transactionId" = p.gone
    WHERE c."userId" = ${userId} AND c.verdict IN ('linked', 'was_linked')
    ON CONFLICT ("purchaseId", "transactionId") DO UPDATE SET verdict = excluded.verdict`;
  await applyOverrides(tx, userId, [...new Set(edited.map(({ sourceId }) => sourceId))]);
  await bumpVersion(tx, userId);
}
