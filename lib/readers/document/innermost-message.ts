import { AppError } from "@/lib/base/errors";
import { isAttachedMessage } from "./attachment-kinds";
import { mayBeReceipt } from "./may-be-receipt";
import type { MailMessage } from "./message";
import { parseMessage } from "./parse-message";

export const MAX_DEPTH = 5;

export const tooDeep = () =>
  new AppError("unreadable", `This mail's attached messages are nested more than ${MAX_DEPTH} deep.`);

/** The messages attached to this one, as "Forward as attachment" makes them. */
export const attachedMessages = (message: MailMessage): Uint8Array[] =>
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
