import { z } from "zod";
import { db } from "@/lib/db";
import type { User } from "@/lib/db/generated/client";
import { serverTimeZone } from "@/lib/users";
import { isAdmitted, isAllowedEmail } from "./allowed";

const profileSchema = z.object({
  sub: z.string(),
  email: z.string(),
  email_verified: z.literal(true),
  name: z.string().optional(),
});

export type GoogleRefusal = "NotAllowed" | "AlreadyAttached";

/** Finds, attaches or creates the user for a Google identity. Returns why not, or null when they may enter. */
export async function admitGoogleIdentity(
  claims: unknown,
  signedIn: User | null,
): Promise<GoogleRefusal | null> {
  const profile = profileSchema.safeParse(claims).data;
  if (!profile) return "NotAllowed";
  const identity = { googleId: profile.sub, email: profile.email.toLowerCase(), name: profile.name ?? null };
  const known = await db().user.findUnique({ where: { googleId: identity.googleId } });

  if (signedIn?.isOwner && !signedIn.googleId) {
    if (known) return "AlreadyAttached";
    await db().user.update({ where: { id: signedIn.id }, data: identity });
    return null;
  }
  if (known) {
    if (!isAdmitted({ ...known, ...identity })) return "NotAllowed";
    await db().user.update({ where: { id: known.id }, data: identity });
    return null;
  }
  if (!isAllowedEmail(identity.email)) return "NotAllowed";
  await db().user.createMany({ data: { ...identity, timeZone: serverTimeZone() }, skipDuplicates: true });
  return null;
}

export async function userIdOfGoogleIdentity(googleId: string): Promise<string> {
  return (await db().user.findUniqueOrThrow({ where: { googleId } })).id;
}
