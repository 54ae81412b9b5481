import { db } from "@/lib/platform/db";

/** Every number that is or may be the user's, so that it can be kept out of what leaves Keepsake. */
export async function listNumbers(userId: string): Promise<string[]> {
  const cards = await db().membership.findMany({ where: { userId }, select: { membershipNumber: true } });
  return cards.map(({ membershipNumber }) => membershipNumber);
}
