import { notFound } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { randomKey, safeEqual, sha256 } from "@/lib/platform/config/crypto";
import { db } from "@/lib/platform/db";
import type { ApiToken, TokenScope } from "@/lib/platform/db/generated/client";
import { OWNER_ID } from "@/lib/platform/users";
import { writeUnlessHeld } from "../db/guests";
import { type Applicant, isAdmitted } from "./allowed";
import { commandLineToken } from "./command-line-token";

// "Last used" need not be exact, and a write on every request would slow checkout.
const LAST_USED_PRECISION_MS = 10 * 60_000;

/** The token is returned this once; only its hash is kept. */
export async function createApiToken(data: { userId: string; name: string; scope: TokenScope }) {
  const token = `ks_${randomKey(24)}`;
  const { id } = await db().apiToken.create({ data: { ...data, hash: sha256(token) } });
  return { id, token };
}

export function listApiTokens(userId: string) {
  return db().apiToken.findMany({
    where: { userId },
    select: { id: true, name: true, scope: true, createdAt: true, lastUsedAt: true },
    orderBy: { createdAt: "desc" },
  });
}

export async function revokeApiToken({
  userId,
  tokenId,
}: {
  userId: string;
  tokenId: string;
}): Promise<void> {
  const { count } = await db().apiToken.deleteMany({ where: { id: tokenId, userId } });
  if (count === 0) throw notFound("token");
}

type StoredToken = Pick<ApiToken, "id" | "userId" | "scope" | "lastUsedAt"> & Applicant;

export async function findTokenHolder(token: string): Promise<{ userId: string; scope: TokenScope } | null> {
  const ownerTokens = [config().ownerApiToken, commandLineToken()];
  if (ownerTokens.some((known) => known !== null && safeEqual(known, token)))
    return { userId: OWNER_ID, scope: "full" };

  // Raw, because every request waits for this and Prisma would make two queries of it.
  const [stored] = await db().$queryRaw<StoredToken[]>`
    SELECT t.id, t."userId", t.scope::text, t."lastUsedAt", u."isOwner", u."googleId", u.email
    FROM "ApiToken" t JOIN "User" u ON u.id = t."userId" WHERE t.hash = ${sha256(token)}`;
  if (!stored || !isAdmitted(stored)) return null;
  if (Date.now() - (stored.lastUsedAt?.getTime() ?? 0) > LAST_USED_PRECISION_MS) {
    await writeUnlessHeld(() =>
      db().apiToken.updateMany({ where: { id: stored.id }, data: { lastUsedAt: new Date() } }),
    );
  }
  return { userId: stored.userId, scope: stored.scope };
}
