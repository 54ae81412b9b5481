import { releaseIfFew } from "@/lib/features/documents";
import { importMbox, mailOfMbox } from "@/lib/features/mail";
import { isPaidModel } from "@/lib/platform/ai/engine";
import { openFile } from "@/lib/readers/file/open-file";
import { pdfAsReceipt, pictureFile } from "@/lib/readers/file/paper-file";
import type { ImportResult } from "./contract";
import { importArchive } from "./import-archive";
import { importEmail, importPage, importPaper } from "./import-document";
import { importOrderFile } from "./import-orders";
import { ListEntry } from "./list-entry";
import { answersOf, importBankFile, isOneOfSeveral, type Upload } from "./upload";

/** Imports one file of any kind, and lists what became of it. */
export async function importFile(
  upload: Upload,
  content: AsyncIterable<Uint8Array>,
  entry = new ListEntry(upload),
): Promise<ImportResult> {
  try {
    const result = await importContent(upload, content, entry);
    await entry.finish(result);
    return result;
  } catch (error) {
    await entry.fail(error);
    throw error;
  } finally {
    const isLast = isOneOfSeveral(upload) && upload.position === upload.batch;
    if (isLast && isPaidModel()) await releaseIfFew(upload.userId);
  }
}

async function importContent(
  upload: Upload,
  content: AsyncIterable<Uint8Array>,
  entry: ListEntry,
): Promise<ImportResult> {
  const file = await openFile(upload.name, content);
  switch (file.kind) {
    case "mbox": {
      const mail = mailOfMbox(file.messages, { name: upload.name });
      return {
        type: "mbox",
        ...(await importMbox(upload.userId, mail, {
          keepsHeld: isOneOfSeveral(upload),
          onBatch: entry.noteBatch,
        })),
      };
    }
    case "mail":
      return importEmail(upload, file.raw, entry);
    case "page":
      return importPage(upload, file.raw);
    case "picture":
      return importPaper(upload, file.raw, await pictureFile(file.raw));
    case "orders":
      return { type: "orders", ...(await importOrderFile(upload, file.bytes)) };
    case "statement":
      try {
        return { type: "statement", ...(await importBankFile(upload, file, answersOf(upload))) };
      } catch (error) {
        return importPaper(upload, file.bytes, await pdfAsReceipt(file, error));
      }
    case "archive":
      return importArchive(upload, file, entry);
  }
}
