import { getToken } from "next-auth/jwt";
import { config } from "@/lib/config";
import { DAY_MS } from "@/lib/dates";
import { db } from "@/lib/db";
import type { User } from "@/lib/db/generated/client";
import { isAdmitted } from "./allowed";

export const SESSION_DAYS = 90;

/** The cookie holds only a session's id, so that signing out ends the session and not just the cookie. */
export function sessionCookie() {
  const secure = config().url.startsWith("https:");
  return {
    name: `${secure ? "__Host-" : ""}keepsake.session`,
    secure,
    secret: config().deriveKey("sessions"),
  };
}

export async function createSession(userId: string): Promise<string> {
  const expiresAt = new Date(Date.now() + SESSION_DAYS * DAY_MS);
  return (await db().session.create({ data: { userId, expiresAt } })).id;
}

export async function findSession(headers: Headers): Promise<{ id: string; user: User } | null> {
  const { name, secret } = sessionCookie();
  const req = { headers: { cookie: headers.get("cookie") ?? "" } };
  const token = await getToken({ req, cookieName: name, secret });
  if (!token?.sub) return null;
  const session = await db().session.findFirst({
    where: { id: token.sub, expiresAt: { gt: new Date() } },
    select: { id: true, user: true },
  });
  return session && isAdmitted(session.user) ? session : null;
}

export async function endSession(id: string): Promise<void> {
  await db().session.deleteMany({ where: { id } });
}

export async function pruneSessions(): Promise<void> {
  await db().session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
}
