import { hasModel } from "@/lib/platform/ai/engine";
import { db, transaction } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { sendEvents } from "@/lib/platform/jobs";
import { log } from "@/lib/platform/log";
import { linesChanged } from "../events";
import { READER_SQL, readRulesAndProse } from "./read";

const STALE = Prisma.sql`"Note" n JOIN "User" u ON u.id = n."userId" WHERE n."readWith" <> ${READER_SQL}`;

/** Reads the notes that an older Keepsake stored, or that were read before the user's currency or categories changed. */
export async function readStaleNotes(userId: string): Promise<void> {
  await transaction(userId, async (tx) => {
    const stale = await tx.$queryRaw<{ id: string }[]>`SELECT n.id FROM ${STALE} AND u.id = ${userId}`;
    const where = { id: { in: stale.map(({ id }) => id) } };
    for (const note of await tx.note.findMany({ where })) await readRulesAndProse(tx, note);
  });
}

/** At start, so that questions show in Needs you before anything asks for the rules, and a new model reads the prose. */
export async function readAllNotes(): Promise<void> {
  const stale = await db().$queryRaw<{ userId: string }[]>`SELECT DISTINCT n."userId" FROM ${STALE}`;
  for (const { userId } of stale)
    await readStaleNotes(userId).catch((err: unknown) =>
      log.warn({ err, userId }, "could not read a user's notes"),
    );
  if (!hasModel()) return;
  const unread = await db().note.findMany({
    where: { noteLines: { some: { model: null } } },
    select: { userId: true },
    distinct: "userId",
  });
  await sendEvents(linesChanged, unread);
}
