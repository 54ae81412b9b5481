import { Prisma } from "@/lib/platform/db/generated/client";

export type NotesNeeds = Awaited<ReturnType<typeof listNotesNeeds>>;

export async function listNotesNeeds(_userId: string) {
  return {};
}

/** One distinct text for each row that Needs you shows. */
export const notesNeedsSql = (_userId: string): Prisma.Sql => Prisma.sql`SELECT '' WHERE false`;
