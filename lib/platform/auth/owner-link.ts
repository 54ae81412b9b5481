import { config } from "@/lib/platform/config";
import { randomKey, safeEqual, sha256 } from "@/lib/platform/config/crypto";
import { ownFolderId } from "@/lib/platform/config/folder-id";
import { db, transaction } from "@/lib/platform/db";
import { getUser, OWNER_ID } from "@/lib/platform/users";
import { SIGN_IN } from "./sessions";

export const TEMPORARY_LINK_MINUTES = 15;

const linkWith = (key: string) => `${config().url}/enter?key=${key}`;

const linkKey = async () => config().deriveKey(`owner-link:${(await getUser(OWNER_ID)).linkSalt}`);

/** Works until it is replaced, so it is never printed where a log could keep it. */
export const ownerLink = async (): Promise<string> => linkWith(await linkKey());

/** Works on every instance, until its time is up or this one starts again. */
export async function createTemporaryLink(): Promise<string> {
  const key = randomKey(32);
  const expiresAt = new Date(Date.now() + TEMPORARY_LINK_MINUTES * 60_000);
  await db().temporaryLink.create({
    data: { hash: sha256(key), userId: OWNER_ID, folderId: ownFolderId(), expiresAt },
  });
  return linkWith(key);
}

/** Spares other instances' links: of several that start together, only the last would print one that works. */
export async function endTemporaryLinks(): Promise<void> {
  await db().temporaryLink.deleteMany({
    where: { OR: [{ folderId: ownFolderId() }, { expiresAt: { lte: new Date() } }] },
  });
}

export async function isOwnerKey(key: string): Promise<boolean> {
  if (safeEqual(key, await linkKey())) return true;
  return (
    (await db().temporaryLink.count({ where: { hash: sha256(key), expiresAt: { gt: new Date() } } })) > 0
  );
}

/** For a link that others have seen: every earlier one stops working, and every other browser is signed out. */
export async function replaceOwnerLink(keepSessionId: string): Promise<string> {
  await transaction(SIGN_IN, async (tx) => {
    await tx.user.update({ where: { id: OWNER_ID }, data: { linkSalt: randomKey() } });
    await tx.temporaryLink.deleteMany({ where: { userId: OWNER_ID } });
    await tx.session.deleteMany({ where: { userId: OWNER_ID, id: { not: keepSessionId } } });
  });
  return ownerLink();
}
