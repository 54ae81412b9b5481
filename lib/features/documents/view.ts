import { isAppError, notFound } from "@/lib/base/errors";
import type { EmailRef } from "@/lib/features/purchases/contract";
import { db } from "@/lib/platform/db";
import { innermostMessage } from "@/lib/readers/document/attached-messages";
import { inertPage, textPage } from "@/lib/readers/document/inert-html";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { withCutNotice } from "./cut-notice";
import { findUnwanted, shownMail } from "./hidden";
import { WRAPPERS, wrappedIn } from "./wrappers";

async function wrapsDeletedMail({ userId, emailId }: EmailRef, raw: Uint8Array): Promise<boolean> {
  if ((await db().email.count({ where: { id: emailId, userId, ...WRAPPERS } })) === 0) return false;
  const wrapped = await wrappedIn(raw);
  const unwanted = await findUnwanted(db(), userId, wrapped);
  return wrapped.some((fingerprint) => unwanted.has(fingerprint));
}

export async function getRawMail(ref: EmailRef): Promise<Uint8Array<ArrayBuffer>> {
  const where = { ...(await shownMail(ref.userId)), id: ref.emailId };
  const email = await db().email.findFirst({ where, select: { raw: true } });
  if (!email || (await wrapsDeletedMail(ref, email.raw))) throw notFound("mail");
  return new Uint8Array(email.raw);
}

/** The mail as a page that can run nothing and fetch nothing. */
export async function renderMail(ref: EmailRef): Promise<string> {
  const raw = await getRawMail(ref);
  try {
    const { html, text } = await innermostMessage(await parseMessage(raw));
    const page = html
      ? inertPage(html)
      : textPage(text ?? "This mail has no text. Download it to open its attachments.");
    return withCutNotice(page, raw);
  } catch (error) {
    if (!isAppError(error)) throw error;
    return textPage(error.message);
  }
}
