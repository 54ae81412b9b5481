import { formatCount } from "@/lib/base/counts";
import { AppError, isAppError } from "@/lib/base/errors";
import { isAttachedMessage } from "./attachment-kinds";
import { mayBeReceipt } from "./may-be-receipt";
import type { MailMessage } from "./message";
import { parseMessage } from "./parse-message";

const MAX_DEPTH = 5;
const MAX_COUNT = 1000;

const tooDeep = () =>
  new AppError("unreadable", `This mail's attached messages are nested more than ${MAX_DEPTH} deep.`);

/** The messages attached to this one, as "Forward as attachment" makes them. */
const attachedMessages = (message: MailMessage): Uint8Array[] =>
  message.attachments.filter(isAttachedMessage).map(({ content }) => content);

/** The attached receipt, when the mail is only its wrapper. */
export async function innermostMessage(message: MailMessage, depth = 0): Promise<MailMessage> {
  for (const raw of attachedMessages(message)) {
    if (depth === MAX_DEPTH) throw tooDeep();
    const attached = await parseMessage(raw);
    if (mayBeReceipt(attached)) return innermostMessage(attached, depth + 1);
  }
  return message;
}

/** An unreadable one holds no more, and fails by itself when its turn comes. */
const attachedTo = (raw: Uint8Array): Promise<Uint8Array[]> =>
  parseMessage(raw).then(attachedMessages, (error: unknown) =>
    isAppError(error) ? [] : Promise.reject(error),
  );

/**
 * The outermost messages that are attached side by side, under however many forwards, or none.
 * Each will be stored with all that it holds, so without the limits a small mail could fill the disk.
 */
export async function messagesToSplit(message: MailMessage): Promise<Uint8Array[]> {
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
