import NextAuth, { type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import Google from "next-auth/providers/google";
import { config } from "@/lib/config";
import { DAY_MS } from "@/lib/dates";
import { log } from "@/lib/log";
import { OWNER_ID } from "@/lib/users";
import { admitGoogleIdentity, userIdOfGoogleIdentity } from "./google-identity";
import { isOwnerKey } from "./owner-link";
import { createSession, endSession, findSession, SESSION_DAYS, sessionCookie } from "./sessions";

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
    Google({ clientId, clientSecret, issuer, authorization: { params: { prompt: "select_account" } } }),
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
        const session = request ? await findSession(request.headers) : null;
        const refusal = await admitGoogleIdentity(profile, session?.user ?? null);
        return refusal ? `/signin?error=${refusal}` : true;
      },
      async jwt({ token, account }) {
        if (!account) return token;
        const userId =
          account.provider === "google" ? await userIdOfGoogleIdentity(account.providerAccountId) : OWNER_ID;
        return { sub: await createSession(userId) };
      },
    },
    events: {
      async signOut(message) {
        if ("token" in message && message.token?.sub) await endSession(message.token.sub);
      },
    },
  };
});
