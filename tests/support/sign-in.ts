import { encode } from "next-auth/jwt";
import { createSession, sessionCookie } from "@/lib/platform/auth/sessions";

export async function cookieOf(sessionId: string): Promise<string> {
  const { name, secret } = sessionCookie();
  return `${name}=${await encode({ token: { sub: sessionId }, secret, salt: name })}`;
}

/** The Cookie header of a browser in which this user has signed in. */
export const signedInCookie = async (userId: string): Promise<string> =>
  cookieOf(await createSession(userId));
