import type { MailMessage } from "./message";
import { readHtml } from "./read-html";
import { readPlainText } from "./read-plain-text";

/** What a person sees: hidden text is dropped, and a table row is one line, with " | " between its cells. */
export function visibleText({ html, text }: Pick<MailMessage, "html" | "text">): string {
  const lines = html ? readHtml(html).lines : [];
  return (lines.length > 0 ? lines : readPlainText(text ?? "")).join("\n");
}
