import type { MailMessage } from "./message";
import { readHtmlOf } from "./read-html";
import { readPlainText } from "./read-plain-text";

/** What a person sees: hidden text is dropped, and a table row is one line, with " | " between its cells. */
export function visibleText(mail: Pick<MailMessage, "html" | "text">): string {
  const { lines } = readHtmlOf(mail);
  return (lines.length > 0 ? lines : readPlainText(mail.text ?? "")).join("\n");
}
