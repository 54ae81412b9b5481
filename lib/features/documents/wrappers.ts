import { isAppError } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { messagesSideBySide } from "@/lib/readers/document/attached-messages";
import { fingerprintOf } from "@/lib/readers/document/fingerprint";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { possibleInvoices } from "@/lib/readers/document/several-invoices";
import { type DocumentSummary, findDocument } from "./records";

/** Mail whose attached messages or invoices became mails of their own. No engine read it, and it still holds them. */
export const WRAPPERS = { status: "read", readBy: null } satisfies Prisma.DocumentWhereInput;

/** The fingerprints of the mails that were split off this one, at any depth. */
export async function wrappedIn(raw: Uint8Array): Promise<string[]> {
  const fingerprints: string[] = [];
  const message = await parseMessage(raw);
  const messages = await messagesSideBySide(message);
  for (const attached of messages.length > 0 ? messages : await possibleInvoices(message)) {
    try {
      fingerprints.push(fingerprintOf(await parseMessage(attached)), ...(await wrappedIn(attached)));
    } catch (error) {
      // An unreadable one gave no purchase.
      if (!isAppError(error)) throw error;
    }
  }
  return fingerprints;
}

/** The mails that hold a copy of any of these. */
export async function findWrappers(userId: string, fingerprints: string[]): Promise<DocumentSummary[]> {
  const found = [];
  for (const wrapper of await db().document.findMany({
    where: { userId, ...WRAPPERS },
    omit: { raw: true },
  })) {
    const stored = await findDocument({ userId, documentId: wrapper.id });
    const wrapped = stored ? await wrappedIn(stored.raw) : [];
    if (wrapped.some((fingerprint) => fingerprints.includes(fingerprint))) found.push(wrapper);
  }
  return found;
}
