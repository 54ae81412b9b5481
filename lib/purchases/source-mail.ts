import { db } from "@/lib/db";
import { isAppError, notFound } from "@/lib/errors";
import { innermostMessage } from "@/lib/mail/read/attached-messages";
import { inertPage, textPage } from "@/lib/mail/read/inert-html";
import { parseMessage } from "@/lib/mail/read/parse-message";
import type { EmailRef } from "./contract";

export async function getRawMail({ userId, emailId }: EmailRef): Promise<Uint8Array<ArrayBuffer>> {
  const email = await db().email.findFirst({ where: { id: emailId, userId }, select: { raw: true } });
  if (!email) throw notFound("mail");
  return new Uint8Array(email.raw);
}

/** The mail as a page that can run nothing and fetch nothing. */
export async function renderMail(ref: EmailRef): Promise<string> {
  const raw = await getRawMail(ref);
  try {
    const { html, text } = await innermostMessage(await parseMessage(raw));
    return html
      ? inertPage(html)
      : textPage(text ?? "This mail has no text. Download it to open its attachments.");
  } catch (error) {
    if (!isAppError(error)) throw error;
    return textPage(error.message);
  }
}
