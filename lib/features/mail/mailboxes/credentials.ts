import type { z } from "zod";
import { AppError, isAppError } from "@/lib/base/errors";
import { decrypt, encrypt } from "@/lib/platform/config/crypto";

/** A failure that no retry can mend: the user has to give new credentials. */
export function reconnectNeeded(message: string, cause?: unknown): AppError {
  return new AppError("forbidden", message, { cause, details: { reconnect: true } });
}

export const isReconnectNeeded = (error: unknown): error is AppError =>
  isAppError(error) && error.details?.reconnect === true;

export const sealCredentials = (credentials: object): string => encrypt(JSON.stringify(credentials));

/** Null when they were sealed under another secret, as after a restore into a new install. */
export function unsealCredentials<Credentials>(
  sealed: string,
  schema: z.ZodType<Credentials>,
): Credentials | null {
  try {
    return schema.parse(JSON.parse(decrypt(sealed)));
  } catch {
    return null;
  }
}

export function requireCredentials<Credentials>(sealed: string, schema: z.ZodType<Credentials>): Credentials {
  const credentials = unsealCredentials(sealed, schema);
  if (!credentials)
    throw reconnectNeeded("This install cannot read the saved sign-in. Reconnect the mailbox.");
  return credentials;
}
