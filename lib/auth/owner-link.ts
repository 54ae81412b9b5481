import { config } from "@/lib/config";
import { randomKey, safeEqual } from "@/lib/crypto";
import { db } from "@/lib/db";
import { getUser, OWNER_ID } from "@/lib/users";

const linkKey = async () => config().deriveKey(`owner-link:${(await getUser(OWNER_ID)).linkSalt}`);

export const ownerLink = async (): Promise<string> => `${config().url}/enter?key=${await linkKey()}`;

export const isOwnerKey = async (key: string): Promise<boolean> => safeEqual(key, await linkKey());

/** For a link that others have seen: the old one stops working, and every other browser is signed out. */
export async function replaceOwnerLink(keepSessionId: string): Promise<string> {
  await db().user.update({ where: { id: OWNER_ID }, data: { linkSalt: randomKey() } });
  await db().session.deleteMany({ where: { userId: OWNER_ID, id: { not: keepSessionId } } });
  return ownerLink();
}
