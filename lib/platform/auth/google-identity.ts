import { z } from "zod";
import { db, transaction } from "@/lib/platform/db";
import { serverTimeZone } from "@/lib/platform/users";
import { isAdmitted, isAllowedEmail } from "./allowed";
import { createSession, SIGN_IN } from "./sessions";

/** The columns of a user, from the claims of Google's ID token. */
export const googleIdentitySchema = z
  .object({
    sub: z.string(),
    email: z.string(),
    email_verified: z.literal(true),
    name: z.string().optional(),
  })
  .transform(({ sub, email, name }) => ({ googleId: sub, email: email.toLowerCase(), name: name ?? null }));

export type GoogleRefusal = "NotAllowed" | "AlreadyAttached";

/** Finds or creates the user for a Google identity. Returns why not, or null when they may enter. */
export async function admitGoogleIdentity(claims: unknown): Promise<GoogleRefusal | null> {
  const identity = googleIdentitySchema.safeParse(claims).data;
  if (!identity) return "NotAllowed";
  const { googleId } = identity;
  const known = await db().user.findUnique({ where: { googleId } });

  if (known) {
    if (!isAdmitted({ ...known, ...identity })) return "NotAllowed";
    // By the Google id, so that an account that was removed just now is not attached again.
    await db().user.updateMany({ where: { googleId }, data: identity });
    return null;
  }
  if (!isAllowedEmail(identity.email)) return "NotAllowed";
  await db().user.createMany({ data: { ...identity, timeZone: serverTimeZone() }, skipDuplicates: true });
  return null;
}

export function createGoogleSession(googleId: string): Promise<string> {
  return transaction(SIGN_IN, async (tx) => {
    const { id } = await tx.user.findUniqueOrThrow({ where: { googleId } });
    return createSession(id, googleId, tx);
  });
}
