import { sha256 } from "@/lib/platform/config/crypto";
import type { MailMessage } from "./message";

const NOT_LETTER_OR_DIGIT = /[^\p{L}\p{N}]+/gu;
/** Gmail makes up an id for mail whose own is missing or malformed. Other routes never see it. */
const INVENTED_ID = /SMTPIN_ADDED_/;

/** Routes differ in line endings, folding, escaping and charset, but not in letters and digits. */
const essence = (text: string) => text.replace(NOT_LETTER_OR_DIGIT, "");

export function sendersMessageId({ messageId, headers }: MailMessage): string | null {
  const id = INVENTED_ID.test(messageId ?? "")
    ? headers.find(({ name }) => name === "x-google-original-message-id")?.value
    : messageId;
  return id?.replace(/[<>\s]/g, "") || null;
}

/** Reads the body only when the message has no id. */
export function fingerprintOf(message: MailMessage): string {
  const received = { ...message, ...message.asReceived };
  // Some senders reuse an id, so it never stands alone.
  const facts = [
    message.from.address,
    essence(received.subject),
    sendersMessageId(message) ?? contentOf(received),
  ];
  return sha256(JSON.stringify(facts));
}

function contentOf({ sent, html, text, attachments }: MailMessage) {
  const files = attachments.map(({ content }) => sha256(essence(Buffer.from(content).toString("latin1"))));
  return [sent?.at, essence(html ?? text ?? ""), files.sort()];
}
