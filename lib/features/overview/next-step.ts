import { hasWrittenNotes } from "@/lib/features/notes";
import { db } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";

export type NextStep = "replay" | "extension";

/** The replay leads to notes, and the extension is of use once there are some. Null when dismissed or done. */
export async function nextStepOf({ id: userId, isChecklistDismissed }: User): Promise<NextStep | null> {
  if (isChecklistDismissed) return null;
  if (!(await hasWrittenNotes(userId, db()))) return "replay";
  const browsers = await db().apiToken.count({
    where: { userId, scope: "extension", lastUsedAt: { not: null } },
  });
  return browsers === 0 ? "extension" : null;
}

export async function setChecklistDismissed(userId: string, isChecklistDismissed: boolean): Promise<void> {
  await db().user.update({ where: { id: userId }, data: { isChecklistDismissed } });
}
