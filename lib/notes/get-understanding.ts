import { db } from "@/lib/db";
import { notFound } from "@/lib/errors";
import { getNotes } from "./store";
import type { Understanding } from "./types";
import { understandNotes } from "./understand";
import { UserCache } from "./user-cache";

const cache = new UserCache<Understanding>();

/** The same object is returned until a note or the user's currency changes. */
export async function getUnderstanding(userId: string): Promise<Understanding> {
  // Raw, because this is asked at every checkout and Prisma would make two queries of it.
  const [user] = await db().$queryRaw<{ currency: string; revisions: string | null }[]>`
    SELECT currency, (SELECT string_agg(id || ':' || revision, ' ' ORDER BY name) FROM "Note" WHERE "userId" = ${userId}) AS revisions
    FROM "User" WHERE id = ${userId}`;
  if (!user) throw notFound("user");
  const { currency, revisions } = user;
  return cache.get(userId, [currency, revisions], async () =>
    understandNotes(await getNotes(userId), currency),
  );
}
