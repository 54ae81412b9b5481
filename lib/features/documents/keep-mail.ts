import { MEGABYTE } from "@/lib/base/bytes";
import { type AppError, isAppError } from "@/lib/base/errors";
import type { DocumentSource } from "@/lib/platform/db/generated/client";
import { sendersMessageId } from "@/lib/readers/document/fingerprint";
import { hasMoreToRead, mayHideReceipt } from "@/lib/readers/document/large-mail";
import { reasonToKeep } from "@/lib/readers/document/mailbox-filter";
import { SENT_TO_OTHERS } from "@/lib/readers/document/mailbox-owner";
import type { MailMessage } from "@/lib/readers/document/message";
import { assertMailSize, parseMessage, parseOpening } from "@/lib/readers/document/parse-message";
import { visibleText } from "@/lib/readers/document/visible-text";
import { searchWordsOf } from "@/lib/readers/query/words";
import { identityOf, type UnownedDocument } from "./store";

/** A mail is judged by its start. What follows is mostly attachments, which are costly to fetch and decode. */
export const OPENING_BYTES = 512 * 1024;

const HEAVY_BYTES = 2 * MEGABYTE;

/** Who wrote a mail is partly inferred, so it stays listed, where the user can say otherwise. */
export const SENT_BY_USER = {
  status: "not_a_purchase",
  statusReason: SENT_TO_OTHERS,
} as const;
const FROM_PROGRAM = {
  status: "not_a_purchase",
  statusReason: "Kept for finding loyalty numbers and points.",
} as const;

interface MailboxMail {
  source: DocumentSource;
  /** At least the first OPENING_BYTES of the message. */
  opening: Uint8Array;
  whole: () => Promise<Uint8Array> | Uint8Array;
  /** Wait for the user to agree to the cost of reading it. */
  hold: boolean;
  /** Asked of every message, since what the user wrote to others is not read. */
  isSent: (message: MailMessage) => boolean;
}

export interface WantedMail extends UnownedDocument {
  isSent: boolean;
}

/** What to store of a message from a whole mailbox, if it may be a receipt or is from a loyalty program. */
export async function ifWanted(mail: MailboxMail): Promise<WantedMail | null> {
  let message = await parseOpening(mail.opening.subarray(0, OPENING_BYTES));
  const isSent = mail.isSent(message);
  let reason = reasonToKeep(message);
  const isInDoubt = !reason && mayHideReceipt(message, { isCut: mail.opening.length >= OPENING_BYTES });
  if (!reason && !isInDoubt) return null;

  const whole = await mail.whole();
  const isReadable = hasMoreToRead(message, whole, OPENING_BYTES);
  if (isInDoubt && isReadable) {
    message = await parseMessage(whole);
    reason = reasonToKeep(message);
  }
  if (!reason) return null;

  const isIdentified = whole.length <= OPENING_BYTES || sendersMessageId(message) !== null;
  // Megabytes of photos or video, which nothing reads. The mailbox itself still has them.
  const isHeavy = whole.length > HEAVY_BYTES && !isReadable;
  const raw = isIdentified && isHeavy ? whole.subarray(0, OPENING_BYTES) : whole;
  assertMailSize(raw);
  const unread = reason === "loyalty" ? FROM_PROGRAM : isSent ? SENT_BY_USER : null;
  return {
    source: mail.source,
    raw,
    identity: isIdentified ? identityOf(message) : undefined,
    // Other mail gets its words when it is read.
    words: unread || mail.hold ? searchWordsOf(message, visibleText(message)) : undefined,
    ...(unread ?? { status: mail.hold ? "held" : "waiting" }),
    isSent,
  };
}

/** A fault of one message, which must not stop the rest. */
export function isBadMail(error: unknown): error is AppError {
  return isAppError(error) && (error.code === "unreadable" || error.code === "too_large");
}
