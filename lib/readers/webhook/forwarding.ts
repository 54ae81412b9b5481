import type { MailMessage } from "@/lib/readers/document/message";

export const FORWARDING_SENDER = "forwarding-noreply@google.com";

/** Anyone can claim to be the sender, so only Google's own confirmation pages are ever offered. */
const CONFIRMATION_LINK =
  /https:\/\/(?:mail-settings|mail)\.google\.com\/mail\/(?:u\/\d\/)?vf-[\w%[\]=-]{1,1000}/;
const CODE_IN_SUBJECT = /#(\d{9})\b/;
const ADDRESS = /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/;
const SEARCHED_LENGTH = 20_000;

interface ForwardingRequest {
  link: string | null;
  code: string | null;
  /** The mailbox that wants to forward. */
  account: string | null;
}

/** What Gmail needs the user to open, or in older mail to type, before it forwards anything. */
export function readForwardingRequest(message: MailMessage): ForwardingRequest | null {
  if (message.from.address !== FORWARDING_SENDER || message.failedDmarc) return null;
  const body = (message.text ?? message.html ?? "").slice(0, SEARCHED_LENGTH);
  const link = CONFIRMATION_LINK.exec(body)?.[0] ?? null;
  const code = CODE_IN_SUBJECT.exec(message.subject)?.[1] ?? null;
  const account = ADDRESS.exec(`${message.subject.slice(0, SEARCHED_LENGTH)} ${body}`)?.[0] ?? null;
  return link || code ? { link, code, account } : null;
}
