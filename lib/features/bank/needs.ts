import { Prisma } from "@/lib/platform/db/generated/client";

export type BankNeeds = Awaited<ReturnType<typeof listBankNeeds>>;

export async function listBankNeeds(_userId: string) {
  return {};
}

/** One distinct text for each row that Needs you shows. */
export const bankNeedsSql = (_userId: string): Prisma.Sql => Prisma.sql`SELECT '' WHERE false`;
