import { AppError, messageOf } from "@/lib/base/errors";
import {
  type IncomingDocument,
  identityOf,
  releaseIfFew,
  SENT_BY_USER,
  storeDocument,
} from "@/lib/features/documents";
import { LARGE_IMPORT_MAILS } from "@/lib/features/documents/contract";
import { mailboxOwnerOf } from "@/lib/features/mail";
import { isPaidModel } from "@/lib/platform/ai/engine";
import { sha256 } from "@/lib/platform/config/crypto";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { mayBeReceipt } from "@/lib/readers/document/may-be-receipt";
import { assertMailSize, hasMailHeaders, parseMessage } from "@/lib/readers/document/parse-message";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import type { PaperFile } from "@/lib/readers/file/paper-file";
import { cleanText } from "@/lib/readers/statement/text";
import type { ImportResult } from "./contract";
import type { ListEntry } from "./list-entry";
import { isOneOfSeveral, type Upload } from "./upload";

export type Content = Omit<IncomingDocument, "userId" | "source">;

export async function importEmail(upload: Upload, raw: Uint8Array, entry: ListEntry): Promise<ImportResult> {
  const { userId } = upload;
  assertMailSize(raw);
  const message = await parseMessage(raw).catch(async (error: unknown) => {
    // A broken mail is listed with its reason. What is no mail at all is only refused, and so is
    // one that would remove the sample.
    if (hasMailHeaders(raw) && !(await hasSample(userId))) {
      await storeDocument({ userId, raw, source: "file", status: "failed", statusReason: messageOf(error) });
      entry.isRefusalListed = true;
    }
    throw error;
  });
  const owner = await mailboxOwnerOf(userId);
  owner.learnFrom(message);
  return importDocument(upload, { kind: "mail", raw, ...(owner.sentToOthers(message) && SENT_BY_USER) });
}

/** Null when it does not look like a receipt. */
export async function asSavedPage(name: string, raw: Uint8Array): Promise<Content | null> {
  const message = await parseSavedFile(raw);
  if (!mayBeReceipt(message)) return null;
  // The file's name is only shown. Under another name it is the same page.
  const identity = { ...identityOf(message), subject: cleanText(name), fromName: "A saved page" };
  return { kind: "page", raw, identity };
}

export async function importPage(upload: Upload, raw: Uint8Array): Promise<ImportResult> {
  const page = await asSavedPage(upload.name, raw);
  if (!page) throw new AppError("unreadable", "This is neither a mail, a saved receipt nor a bank file.");
  return importDocument(upload, page);
}

/** It is known by the bytes that came, which a later version may make into another JPEG. */
export function asPaper(name: string, bytes: Uint8Array, paper: PaperFile): Content {
  const fromName = paper.kind === "pdf" ? "A PDF" : "A picture";
  const identity = { fingerprint: sha256(bytes), subject: cleanText(name), fromName, fromAddress: "" };
  return { ...paper, identity: { ...identity, sentAt: new Date() } };
}

export const importPaper = (upload: Upload, bytes: Uint8Array, paper: PaperFile) =>
  importDocument(upload, asPaper(upload.name, bytes, paper));

/** For a paid model it is held, until the size of its import is known. */
export const storeFile = (userId: string, content: Content) =>
  storeDocument({ status: isPaidModel() ? "held" : "waiting", ...content, userId, source: "file" });

async function importDocument(upload: Upload, content: Content): Promise<ImportResult> {
  const { userId, batch = 1 } = upload;
  const stored = await storeFile(userId, content);
  if (stored.isErased)
    throw new AppError("conflict", "You erased this mail for good, so it is not stored again.");
  if (isPaidModel() && !isOneOfSeveral(upload) && batch <= LARGE_IMPORT_MAILS)
    await releaseIfFew(userId, [stored.id]);
  return { type: "email", ...stored };
}
