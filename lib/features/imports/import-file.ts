import { AppError, messageOf } from "@/lib/base/errors";
import { importStatement } from "@/lib/features/bank";
import { type IncomingDocument, identityOf, releaseIfFew, storeDocument } from "@/lib/features/documents";
import { LARGE_IMPORT_MAILS } from "@/lib/features/documents/contract";
import { importMbox } from "@/lib/features/mail";
import { isPaidModel } from "@/lib/platform/ai/engine";
import { collectBytes } from "@/lib/platform/http/body";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { mayBeReceipt } from "@/lib/readers/document/may-be-receipt";
import {
  assertMailSize,
  hasMailHeaders,
  MAX_MESSAGE_BYTES,
  parseMessage,
} from "@/lib/readers/document/parse-message";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import { peek } from "@/lib/readers/document/peek";
import { splitMbox } from "@/lib/readers/document/split-mbox";
import { HEAD_BYTES, isNamedMbox, kindOfFile } from "@/lib/readers/file/kind";
import { MAX_STATEMENT_BYTES } from "@/lib/readers/statement/limits";
import { cleanText } from "@/lib/readers/statement/text";
import type { ImportOptions, ImportResult } from "./contract";

interface Upload extends ImportOptions {
  userId: string;
}

/** The cost of files that are sent together is judged once, after the last. */
const isOneOfSeveral = ({ batch = 1, position }: Upload) => batch > 1 && position !== undefined;

/** Imports one file of any kind. Only an mbox may be larger than memory. */
export async function importFile(upload: Upload, content: AsyncIterable<Uint8Array>): Promise<ImportResult> {
  try {
    return await importContent(upload, content);
  } finally {
    const isLast = isOneOfSeveral(upload) && upload.position === upload.batch;
    if (isLast && isPaidModel()) await releaseIfFew(upload.userId);
  }
}

async function importContent(upload: Upload, content: AsyncIterable<Uint8Array>): Promise<ImportResult> {
  const { first, all } = await peek(
    content,
    (chunks) => chunks.reduce((sum, { length }) => sum + length, 0) >= HEAD_BYTES,
  );
  const kind = await kindOfFile(Buffer.concat(first).subarray(0, HEAD_BYTES), upload.name);
  switch (kind) {
    case "mbox":
      return importMailbox(upload, all);
    case "mail":
      return importEmail(upload, await collectBytes(all, MAX_MESSAGE_BYTES));
    case "page":
      return importPage(upload, await collectBytes(all, MAX_MESSAGE_BYTES));
    case "workbook":
    case "statement": {
      const { userId, name, account, currency, batch: _, position: __, ...answers } = upload;
      const bytes = await collectBytes(all, MAX_STATEMENT_BYTES);
      return {
        type: "statement",
        ...(await importStatement({
          userId,
          name,
          bytes,
          account,
          currency,
          answers,
          isWorkbook: kind === "workbook",
        })),
      };
    }
  }
}

async function importMailbox(upload: Upload, content: AsyncIterable<Uint8Array>): Promise<ImportResult> {
  const { first, all } = await peek(
    splitMbox(content, MAX_MESSAGE_BYTES),
    (messages) => messages.length === 2,
  );
  // Some programs save a single message with a "From " line on top.
  if (first.length === 1 && first[0] && !isNamedMbox(upload.name)) return importEmail(upload, first[0]);
  return { type: "mbox", ...(await importMbox(upload.userId, all, { keepsHeld: isOneOfSeveral(upload) })) };
}

async function importEmail(upload: Upload, raw: Uint8Array): Promise<ImportResult> {
  const { userId } = upload;
  assertMailSize(raw);
  try {
    await parseMessage(raw);
  } catch (error) {
    // A broken mail is listed with its reason. What is no mail at all is only refused, and so is
    // one that would remove the sample.
    if (hasMailHeaders(raw) && !(await hasSample(userId)))
      await storeDocument({ userId, raw, source: "file", status: "failed", statusReason: messageOf(error) });
    throw error;
  }
  return importDocument(upload, { kind: "mail", raw });
}

async function importPage(upload: Upload, raw: Uint8Array): Promise<ImportResult> {
  const message = await parseSavedFile(raw);
  if (!mayBeReceipt(message))
    throw new AppError("unreadable", "This is neither a mail, a saved receipt nor a bank file.");
  // The file's name is only shown. Under another name it is the same page.
  const identity = { ...identityOf(message), subject: cleanText(upload.name), fromName: "A saved page" };
  return importDocument(upload, { kind: "page", raw, identity });
}

async function importDocument(
  upload: Upload,
  content: Pick<IncomingDocument, "kind" | "raw" | "identity">,
): Promise<ImportResult> {
  const { userId, batch = 1 } = upload;
  const stored = await storeDocument({
    ...content,
    userId,
    source: "file",
    status: isPaidModel() ? "held" : "waiting",
  });
  if (stored.isErased)
    throw new AppError("conflict", "You erased this mail for good, so it is not stored again.");
  if (isPaidModel() && !isOneOfSeveral(upload) && batch <= LARGE_IMPORT_MAILS)
    await releaseIfFew(userId, [stored.id]);
  return { type: "email", ...stored };
}
