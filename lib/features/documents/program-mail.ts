import { db, type Tx } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";

async function newestIds(where: Prisma.DocumentWhereInput, take: number): Promise<string[]> {
  const rows = await db().document.findMany({
    where,
    select: { id: true },
    orderBy: { sentAt: "desc" },
    take,
  });
  return rows.map(({ id }) => id);
}

/** The ids of the newest mail from these domains and their subdomains. */
export function listMailFrom(userId: string, domains: string[], limit: number): Promise<string[]> {
  const OR = domains
    .flatMap((domain) => [`@${domain}`, `.${domain}`])
    .map((endsWith) => ({ fromAddress: { endsWith } }));
  return newestIds({ userId, isHidden: false, OR }, limit);
}

export const listCardNews = (userId: string, limit: number): Promise<string[]> =>
  newestIds({ userId, isCardNews: true }, limit);

export async function clearCardNews(tx: Tx, userId: string, ids: string[]): Promise<void> {
  await tx.document.updateMany({ where: { userId, id: { in: ids } }, data: { isCardNews: false } });
}
