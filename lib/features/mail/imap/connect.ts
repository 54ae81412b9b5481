import { AppError, isAppError } from "@/lib/base/errors";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { type ImapAccount, imapServerSchema } from "../contract";
import { saveMailbox } from "../mailboxes/manage";
import { openImap } from "./session";

const ATTEMPTS_PER_MINUTE = 20;

/** Saves the account only once it has signed in. */
export async function connectImap(userId: string, account: ImapAccount, backfillMonths: number) {
  await rateLimit({ name: "sign-in attempts", key: userId, perMinute: ATTEMPTS_PER_MINUTE });
  const session = await openImap(account, {}).catch((cause: unknown) => {
    throw isAppError(cause) ? new AppError("invalid", cause.message, { cause }) : cause;
  });
  await session.close();
  const { username, host } = account;
  const address = username.includes("@") ? username.toLowerCase() : `${username}@${host}`;
  const server = imapServerSchema.parse(account);
  return saveMailbox({ userId, kind: "imap", address, credentials: account, server, backfillMonths });
}
