import { encode } from "next-auth/jwt";
import { createSession, sessionCookie } from "@/lib/auth/sessions";

/** The Cookie header of a browser in which this user has signed in. */
export async function signedInCookie(userId: string): Promise<string> {
  const { name, secret } = sessionCookie();
  return `${name}=${await encode({ token: { sub: await createSession(userId) }, secret, salt: name })}`;
}
