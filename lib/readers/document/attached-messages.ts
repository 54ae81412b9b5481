import { formatCount } from "@/lib/base/counts";
import { AppError, isAppError } from "@/lib/base/errors";
import { attachedMessages, MAX_DEPTH, tooDeep } from "./innermost-message";
import type { MailMessage } from "./message";
import { parseMessage } from "./parse-message";
import { invoicesToSplit } from "./several-invoices";

const MAX_COUNT = 1000;

/** An unreadable one holds no more, and fails by itself when its turn comes. */
const attachedTo = (raw: Uint8Array): Promise<Uint8Array[]> =>
  parseMessage(raw).then(attachedMessages, (error: unknown) =>
    isAppError(error) ? [] : Promise.reject(error),
  );

/**
 * The outermost messages that are attached side by side, under however many forwards, or none.
 * Each will be stored with all that it holds, so without the limits a small mail could fill the disk.
 */
export async function messagesSideBySide(message: MailMessage): Promise<Uint8Array[]> {
  let several: Uint8Array[] | undefined;
  let count = 0;
  for (let level = attachedMessages(message), depth = 1; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) throw tooDeep();
    count += level.length;
    if (count > MAX_COUNT)
      throw new AppError("too_large", `This mail has more than ${formatCount(MAX_COUNT)} attached messages.`);
    if (level.length > 1) several ??= level;
    const below: Uint8Array[] = [];
    for (const raw of level) below.push(...(await attachedTo(raw)));
    level = below;
  }
  return several ?? [];
}

/** The mails to read in place of this one, or none: its attached messages, or one for each of its invoices. */
export async function messagesToSplit(message: MailMessage): Promise<Uint8Array[]> {
  const attached = await messagesSideBySide(message);
  return attached.length > 0 ? attached : invoicesToSplit(message);
}
