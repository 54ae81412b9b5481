import { simplify } from "@/lib/base/text";
import type { MailAddress, MailMessage } from "@/lib/readers/document/message";
import type { QueryField } from "./query";

/** Japanese and Chinese put no spaces between words, so each character counts as one. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/gu;
const MAX_BODY_LENGTH = 50_000;

/**
 * Text as a mailbox search sees it: lower-case words without accents, each between spaces.
 * One such string contains another exactly when it has those words in that order.
 */
export function toWords(text: string): string {
  return ` ${simplify(text.normalize("NFKC").replace(UNSPACED, " $& "))} `;
}

const spell = ({ name, address }: MailAddress) => `${name} ${address}`;

export function searchWordsOf(message: MailMessage, body: string): Record<QueryField, string> {
  const from = toWords(spell(message.from));
  const to = toWords(message.to.map(spell).join(" "));
  const subject = toWords(message.subject);
  return { from, to, subject, anywhere: from + to + subject + toWords(body.slice(0, MAX_BODY_LENGTH)) };
}
