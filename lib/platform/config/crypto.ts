import { createCipheriv, createDecipheriv, createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { AppError } from "@/lib/base/errors";
import { config } from ".";

export const sha256 = (input: string | Uint8Array): string =>
  createHash("sha256").update(input).digest("hex");

/** Lower-case hex, so that it survives in a mail address. */
export const randomKey = (bytes = 16): string => randomBytes(bytes).toString("hex");

/** Compares in constant time, whatever the lengths. */
export const safeEqual = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));

const CIPHER = "aes-256-gcm";
const KEY_VERSION = "v1";
const TAG = { authTagLength: 16 };

const encryptionKey = (version: string) =>
  Buffer.from(config().deriveKey(`encryption-${version}`), "base64url");

export function encrypt(plain: string): string {
  const iv = randomBytes(12);
  const cipher = createCipheriv(CIPHER, encryptionKey(KEY_VERSION), iv, TAG);
  const body = Buffer.concat([cipher.update(plain, "utf8"), cipher.final()]);
  return [KEY_VERSION, ...[iv, cipher.getAuthTag(), body].map((part) => part.toString("base64url"))].join(
    ".",
  );
}

export function decrypt(sealed: string): string {
  const [version = "", iv = "", tag = "", body = ""] = sealed.split(".");
  try {
    const decipher = createDecipheriv(CIPHER, encryptionKey(version), Buffer.from(iv, "base64url"), TAG);
    decipher.setAuthTag(Buffer.from(tag, "base64url"));
    return Buffer.concat([decipher.update(body, "base64url"), decipher.final()]).toString("utf8");
  } catch (cause) {
    throw new AppError("unreadable", "This was saved under another KEEPSAKE_SECRET. Connect it again.", {
      cause,
    });
  }
}
