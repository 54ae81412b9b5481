import { isAppError } from "@/lib/base/errors";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { messagesToSplit } from "@/lib/readers/document/attached-messages";
import { fingerprintOf } from "@/lib/readers/document/fingerprint";
import { parseMessage } from "@/lib/readers/document/parse-message";

/** Mail whose attached messages became mails of their own. It still holds a copy of each. */
export const WRAPPERS = { fate: "read", purchase: null } satisfies Prisma.EmailWhereInput;

/** The fingerprints of the mails that were split off this one, at any depth. */
export async function wrappedIn(raw: Uint8Array): Promise<string[]> {
  const fingerprints: string[] = [];
  for (const attached of await messagesToSplit(await parseMessage(raw))) {
    try {
      fingerprints.push(fingerprintOf(await parseMessage(attached)), ...(await wrappedIn(attached)));
    } catch (error) {
      // An unreadable one gave no purchase.
      if (!isAppError(error)) throw error;
    }
  }
  return fingerprints;
}
