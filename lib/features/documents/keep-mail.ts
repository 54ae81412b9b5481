import { MEGABYTE } from "@/lib/base/bytes";
import { type AppError, isAppError } from "@/lib/base/errors";
import type { DocumentSource } from "@/lib/platform/db/generated/client";
import { sendersMessageId } from "@/lib/readers/document/fingerprint";
import { reasonToKeep } from "@/lib/readers/document/mailbox-filter";
import { assertMailSize, parseMessage } from "@/lib/readers/document/parse-message";
import { visibleText } from "@/lib/readers/document/visible-text";
import { searchWordsOf } from "@/lib/readers/query/words";
import { identityOf, type StoredDocument, storeDocument } from "./store";

/** A mail is judged by its start. What follows is attachments, which are costly to fetch and decode. */
export const OPENING_BYTES = 512 * 1024;

const HEAVY_BYTES = 2 * MEGABYTE;
const READABLE_ATTACHMENT_MARKS = ["application/pdf", ".pdf", ".PDF", "message/rfc822", ".eml"];

interface MailboxMail {
  userId: string;
  source: DocumentSource;
  /** At least the first OPENING_BYTES of the message. */
  opening: Uint8Array;
  whole: () => Promise<Uint8Array> | Uint8Array;
  /** Wait for the user to agree to the cost of reading it. */
  hold: boolean;
}

/** Stores a message from a whole mailbox if it may be a receipt or is from a hotel program. */
export async function keepIfWanted(
  mail: MailboxMail,
): Promise<(StoredDocument & { isHeld: boolean }) | null> {
  const opening = await parseMessage(mail.opening.subarray(0, OPENING_BYTES));
  const reason = reasonToKeep(opening);
  if (!reason) return null;

  const whole = await mail.whole();
  const isIdentified = whole.length <= OPENING_BYTES || sendersMessageId(opening) !== null;
  const raw = isIdentified && hasLargeAttachments(whole) ? whole.subarray(0, OPENING_BYTES) : whole;
  assertMailSize(raw);
  const isHeld = reason === "receipt" && mail.hold;
  const stored = await storeDocument({
    userId: mail.userId,
    source: mail.source,
    raw,
    identity: isIdentified ? identityOf(opening) : undefined,
    words: searchWordsOf(opening, visibleText(opening)),
    ...(reason === "hotel"
      ? { status: "not_a_purchase", statusReason: "Kept for finding hotel memberships." }
      : { status: isHeld ? "held" : "waiting" }),
  });
  return { ...stored, isHeld: isHeld && stored.isNew };
}

/** Megabytes of photos or video, which nothing reads. The mailbox itself still has them. */
function hasLargeAttachments(raw: Uint8Array): boolean {
  const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.byteLength);
  return bytes.length > HEAVY_BYTES && !READABLE_ATTACHMENT_MARKS.some((mark) => bytes.includes(mark));
}

/** A fault of one message, which must not stop the rest. */
export function isBadMail(error: unknown): error is AppError {
  return isAppError(error) && (error.code === "unreadable" || error.code === "too_large");
}
