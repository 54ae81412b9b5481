import { hasModel } from "@/lib/platform/ai/engine";
import { db, lockUser, transaction } from "@/lib/platform/db";
import { sendEvents } from "@/lib/platform/jobs";
import { log } from "@/lib/platform/log";
import { linesChanged } from "../events";
import { readerFor, readRulesAndProse } from "./read";

/** Reads the notes that an older Keepsake stored, or that were read in another currency than the user's is now. */
export async function readStaleNotes(userId: string): Promise<void> {
  await transaction(async (tx) => {
    await lockUser(tx, userId, "notes");
    const user = await tx.user.findUnique({ where: { id: userId } });
    const where = { userId, readWith: { not: readerFor(user?.currency ?? "") } };
    for (const note of await tx.note.findMany({ where })) await readRulesAndProse(tx, note);
  });
}

/** At start, so that questions show in Needs you before anything asks for the rules, and a new model reads the prose. */
export async function readAllNotes(): Promise<void> {
  const stale = await db().$queryRaw<{ userId: string }[]>`
    SELECT DISTINCT n."userId" FROM "Note" n JOIN "User" u ON u.id = n."userId"
    WHERE n."readWith" <> ${readerFor("")} || u.currency`;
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
