import { sha256 } from "@/lib/platform/config/crypto";
import { db, transaction } from "@/lib/platform/db";
import { OWNER_ID } from "@/lib/platform/users";
import { type GoogleRefusal, googleIdentitySchema } from "./google-identity";
import { findSession, SIGN_IN } from "./sessions";

/** Lets the OAuth request with this state, and no other, attach an account when it returns to this session. */
export async function saveAttachIntent(sessionId: string, state: string): Promise<void> {
  await db().session.updateMany({ where: { id: sessionId }, data: { attachState: sha256(state) } });
}

/** Whether Google's answer is to the request that this session's Attach button made. True once at most. */
export async function takeAttachIntent(callback: Request): Promise<boolean> {
  const state = new URL(callback.url).searchParams.get("state");
  const session = await findSession(callback.headers);
  if (!state || !session) return false;
  const { count } = await db().session.updateMany({
    where: { id: session.id, userId: OWNER_ID, attachState: sha256(state) },
    data: { attachState: null },
  });
  return count > 0;
}

/** Returns why not, or null when it is attached. */
export async function attachGoogle(claims: unknown): Promise<GoogleRefusal | null> {
  const identity = googleIdentitySchema.safeParse(claims).data;
  if (!identity) return "NotAllowed";
  if (await db().user.findUnique({ where: { googleId: identity.googleId } })) return "AlreadyAttached";
  const { count } = await db().user.updateMany({ where: { id: OWNER_ID, googleId: null }, data: identity });
  return count > 0 ? null : "AlreadyAttached";
}

export async function confirmGoogle(): Promise<void> {
  await db().user.update({ where: { id: OWNER_ID }, data: { isGoogleUnconfirmed: false } });
}

/** Also ends every session that the account opened, or may have. */
export async function removeGoogle(): Promise<void> {
  await transaction(SIGN_IN, async (tx) => {
    await tx.user.update({
      where: { id: OWNER_ID },
      data: { googleId: null, email: null, name: null, isGoogleUnconfirmed: false },
    });
    await tx.session.deleteMany({ where: { userId: OWNER_ID, googleId: { not: null } } });
  });
}
