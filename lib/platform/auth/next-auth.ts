import NextAuth, { type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import Google from "next-auth/providers/google";
import { DAY_MS } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { log } from "@/lib/platform/log";
import { OWNER_ID } from "@/lib/platform/users";
import { admitGoogleIdentity, createGoogleSession } from "./google-identity";
import { attachGoogle, saveAttachIntent, takeAttachIntent } from "./owner-google";
import { isOwnerKey } from "./owner-link";
import { createSession, endSession, SESSION_DAYS, type Session, sessionCookie } from "./sessions";

function providers(): NextAuthConfig["providers"] {
  const link = Credentials({
    id: "link",
    credentials: { key: {} },
    authorize: async ({ key }) =>
      typeof key === "string" && (await isOwnerKey(key)) ? { id: OWNER_ID } : null,
  });
  const { google } = config();
  if (!google) return [link];
  const { clientId, clientSecret, issuer } = google;
  return [
    link,
    Google({
      clientId,
      clientSecret,
      issuer,
      // The state is what tells an Attach from a sign-in.
      checks: ["pkce", "state"],
      authorization: { params: { prompt: "select_account" } },
    }),
  ];
}

// A function, so that the build reads no settings.
export const { handlers, signIn } = NextAuth((request) => {
  const { name, secure, secret } = sessionCookie();
  return {
    secret,
    // The server has already refused every Host but its own.
    trustHost: true,
    providers: providers(),
    pages: { signIn: "/signin", error: "/signin" },
    session: { strategy: "jwt", maxAge: (SESSION_DAYS * DAY_MS) / 1000 },
    cookies: { sessionToken: { name, options: { httpOnly: true, sameSite: "lax", path: "/", secure } } },
    logger: { error: (err) => log.warn({ err }, "sign-in failed") },
    callbacks: {
      async signIn({ account, profile }) {
        if (account?.provider !== "google") return true;
        if (request && (await takeAttachIntent(request))) {
          const refusal = await attachGoogle(profile);
          // An address ends the sign-in here, so the browser keeps the session that it has.
          return refusal ? `/settings?google=${refusal}` : "/settings";
        }
        const refusal = await admitGoogleIdentity(profile);
        return refusal ? `/signin?error=${refusal}` : true;
      },
      async jwt({ token, account }) {
        if (!account) return token;
        const isGoogle = account.provider === "google";
        return {
          sub: await (isGoogle ? createGoogleSession(account.providerAccountId) : createSession(OWNER_ID)),
        };
      },
    },
    events: {
      async signOut(message) {
        if ("token" in message && message.token?.sub) await endSession(message.token.sub);
      },
    },
  };
});

/** Starts the one OAuth request that may attach an account to the owner. Returns where to send the browser. */
export async function beginAttach({ id, user }: Session): Promise<string> {
  if (!config().google) throw new AppError("conflict", "Set AUTH_GOOGLE_ID and AUTH_GOOGLE_SECRET first.");
  if (user.googleId) throw new AppError("conflict", "A Google account is attached already. Remove it first.");
  const url: string = await signIn("google", { redirect: false, redirectTo: "/settings" });
  // When Google cannot be reached, Auth.js gives the address of its error page.
  const state = new URL(url, config().url).searchParams.get("state");
  if (!state)
    throw new AppError("unavailable", "Google's sign-in service did not answer. Try again in a minute.");
  await saveAttachIntent(id, state);
  return url;
}
