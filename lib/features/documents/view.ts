import { isAppError, notFound } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import type { Document } from "@/lib/platform/db/generated/client";
import { inertPage, textPage, withHeaders } from "@/lib/readers/document/inert-html";
import { innermostMessage } from "@/lib/readers/document/innermost-message";
import { PAPER_TYPES } from "@/lib/readers/document/paper";
import { withoutLocation } from "@/lib/readers/document/without-location";
import { withCutNotice } from "./cut-notice";
import { findHiddenOrErased } from "./hidden";
import { type DocumentRef, findDocument, parseDocument } from "./records";
import { renderPaper } from "./view-paper";
import { WRAPPERS, wrappedIn } from "./wrappers";

async function wrapsDeletedMail({ userId, documentId }: DocumentRef, raw: Uint8Array): Promise<boolean> {
  if ((await db().document.count({ where: { id: documentId, userId, ...WRAPPERS } })) === 0) return false;
  const wrapped = await wrappedIn(raw);
  const unwanted = await findHiddenOrErased(db(), userId, wrapped);
  return wrapped.some((fingerprint) => unwanted.has(fingerprint));
}

export async function getShownDocument(ref: DocumentRef): Promise<Document> {
  const document = await findDocument(ref);
  if (!document || document.isHidden || (await wrapsDeletedMail(ref, document.raw))) throw notFound("mail");
  // What version 0.1.0 stored may still say where a photo was taken.
  return { ...document, raw: withoutLocation(document.raw) };
}

/** The mail as a page that can run nothing and fetch nothing. */
export async function renderMail(ref: DocumentRef): Promise<string> {
  const document = await getShownDocument(ref);
  try {
    const message = await innermostMessage(await parseDocument(document));
    const { html, text } = message;
    const page =
      (await renderPaper(message)) ??
      (html
        ? inertPage(html)
        : textPage(text ?? "This mail has no text. Download it to open its attachments."));
    return withCutNotice(document.kind === "mail" ? withHeaders(page, message) : page, document.raw);
  } catch (error) {
    if (!isAppError(error)) throw error;
    return textPage(error.message);
  }
}

/** A page is never given as HTML, which a browser would run. */
export function fileTypeOf({ kind, subject }: Document): { type: string; ending: string } {
  if (kind === "mail") return { type: "message/rfc822", ending: "eml" };
  if (kind === "picture") return { type: PAPER_TYPES.picture, ending: "jpg" };
  if (kind === "pdf") return { type: PAPER_TYPES.pdf, ending: "pdf" };
  if (kind === "entry" || kind === "order") return { type: "application/json", ending: "json" };
  return { type: "text/plain", ending: /\.html?$/i.test(subject) ? "html" : "txt" };
}
