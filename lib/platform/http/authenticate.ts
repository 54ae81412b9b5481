import { AppError } from "@/lib/base/errors";
import { findTokenHolder } from "@/lib/platform/auth/api-tokens";
import { findSession } from "@/lib/platform/auth/sessions";
import { config } from "@/lib/platform/config";
import { safeEqual } from "@/lib/platform/config/crypto";
import { OWNER_ID } from "@/lib/platform/users";
import { isCorsOrigin, isOwnOrigin } from "./origins";

/**
 * - user: a session or a full token
 * - tools: a read-only token as well
 * - extension: the extension's token as well
 * - open: as extension, and no token at all under --open-api
 * - webhook: the inbound secret, which is no user's
 * - public: anyone; the route checks what it must
 */
export type Access = UserAccess | "webhook" | "public";
export type UserAccess = "user" | "tools" | "extension" | "open";

const LIMITED = {
  extension: { reaches: ["extension", "open"], name: "The extension's token" },
  read: { reaches: ["tools"], name: "A read-only token" },
};

const BEARER = /^Bearer +(\S+)$/i;
const BASIC = /^Basic +(\S+)$/i;

/** The caller's user id, or null where callers are not users. */
export async function authenticate(request: Request, access: Access): Promise<string | null> {
  if (access === "webhook") requireWebhookSecret(request);
  return access === "webhook" || access === "public" ? null : requireUserId(request, access);
}

/** Answers 401 and never 403, on which Postmark would give the mail up for good. */
function requireWebhookSecret({ headers }: Request): void {
  const encoded = BASIC.exec(headers.get("authorization") ?? "")?.[1] ?? "";
  const [, ...password] = Buffer.from(encoded, "base64").toString().split(":");
  if (!safeEqual(password.join(":"), config().inbound.secret)) {
    throw new AppError("unauthorized", "Send the inbound secret as the password of Basic authentication.");
  }
}

async function requireUserId(request: Request, access: UserAccess): Promise<string> {
  const { headers, method } = request;
  const token = BEARER.exec(headers.get("authorization") ?? "")?.[1];
  if (token) {
    const holder = await findTokenHolder(token);
    if (!holder)
      throw new AppError("unauthorized", "That token is unknown or revoked. Create one in Settings.");
    const limited = holder.scope === "full" ? null : LIMITED[holder.scope];
    if (limited && !limited.reaches.includes(access))
      throw new AppError("forbidden", `${limited.name} cannot do this. Create an API token in Settings.`);
    return holder.userId;
  }

  const session = await findSession(headers);
  if (session) {
    if (method === "GET" || method === "HEAD" || isOwnOrigin(headers)) return session.user.id;
    throw new AppError("forbidden", "This request did not come from Keepsake's own pages.");
  }

  if (access === "open" && config().openApi) {
    const origin = headers.get("origin");
    if (origin === null || isCorsOrigin(origin)) return OWNER_ID;
    throw new AppError("forbidden", "That site is not listed in KEEPSAKE_ALLOWED_ORIGINS.");
  }
  throw new AppError("unauthorized", "Sign in, or send a token as `Authorization: Bearer TOKEN`.");
}
