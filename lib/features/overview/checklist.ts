import { hasWrittenNotes } from "@/lib/features/notes";
import { hasModel } from "@/lib/platform/ai/engine";
import { db } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";

/** Which first steps are done. */
export type Checklist = Record<"notes" | "model" | "extension", boolean>;

/** Null once it is dismissed or all done. */
export async function checklistOf({ id: userId, isChecklistDismissed }: User): Promise<Checklist | null> {
  if (isChecklistDismissed) return null;
  const [notes, browsers] = await Promise.all([
    hasWrittenNotes(userId, db()),
    db().apiToken.count({ where: { userId, scope: "extension", lastUsedAt: { not: null } } }),
  ]);
  const checklist = { notes, model: hasModel(), extension: browsers > 0 };
  return Object.values(checklist).every(Boolean) ? null : checklist;
}

export async function setChecklistDismissed(userId: string, isChecklistDismissed: boolean): Promise<void> {
  await db().user.update({ where: { id: userId }, data: { isChecklistDismissed } });
}
