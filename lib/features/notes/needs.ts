import { Prisma } from "@/lib/platform/db/generated/client";
import { listRules } from "./rules/list";

export type NotesNeeds = Awaited<ReturnType<typeof listNotesNeeds>>;

export async function listNotesNeeds(userId: string) {
  return { suggested: (await listRules(userId)).filter(({ status }) => status === "suggested") };
}

/** One distinct text for each row that Needs you shows. All suggestions are one question. */
export const notesNeedsSql = (userId: string): Prisma.Sql => Prisma.sql`
  SELECT 'suggested rules' WHERE EXISTS (
    SELECT FROM "Rule" r JOIN "NoteLine" l ON l.id = r."lineId" JOIN "Note" n ON n.id = l."noteId"
    WHERE n."userId" = ${userId} AND r.status = 'suggested')`;
