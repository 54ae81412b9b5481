import { tmpdir } from "node:os";
import { countOf } from "@/lib/base/counts";
import { AppError } from "@/lib/base/errors";
import { releaseIfFew } from "@/lib/features/documents";
import { type FiledMail, foldersOf, importMbox, mailOfMbox } from "@/lib/features/mail";
import { isPaidModel } from "@/lib/platform/ai/engine";
import { config } from "@/lib/platform/config";
import { assertRoom } from "@/lib/platform/data-folder/free-space";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { isSpamOrDraftPlace } from "@/lib/readers/document/mailbox-filter";
import type { Archive } from "@/lib/readers/file/open-file";
import { pdfAsReceipt, pictureFile } from "@/lib/readers/file/paper-file";
import {
  baseName,
  isBadFile,
  isNoBankFile,
  mayHoldPaper,
  type Unpacked,
  unpack,
} from "@/lib/readers/file/unpack";
import { OrderTables } from "@/lib/readers/orders/history";
import { cleanText } from "@/lib/readers/statement/text";
import { ArchiveStatements } from "./archive-statements";
import { ArchiveTally } from "./archive-tally";
import { describeResult, type ImportResult, problemsOf } from "./contract";
import { asPaper, asSavedPage, type Content, storeFile } from "./import-document";
import { importOrderTables } from "./import-orders";
import type { ListEntry } from "./list-entry";
import { isOneOfSeveral, type Upload } from "./upload";

const PROBLEMS_IN_A_REFUSAL = 5;

interface Run {
  upload: Upload;
  tally: ArchiveTally;
  statements: ArchiveStatements;
  tables: OrderTables;
  pages: { kept: number; duplicates: number };
}

/** The upload's own checks end with its last byte, and an archive is stored after that. */
function assertMayStore({ upload }: Run, { length }: Uint8Array): void {
  if (upload.signal?.aborted) throw new AppError("bad_request", "The import was stopped.");
  // It is written twice: to the database's log, and to its table.
  assertRoom(2 * length);
}

async function storePage({ upload, pages }: Run, page: Content): Promise<void> {
  pages[(await storeFile(upload.userId, page)).isNew ? "kept" : "duplicates"] += 1;
}

/** Stores a bank file or a receipt that is no mail, and yields mail. */
async function* take(run: Run, file: Unpacked): AsyncGenerator<FiledMail> {
  const { tally } = run;
  const name = cleanText(file.path);
  if (file.kind === "failed") throw file.error;
  if (file.kind === "other") return tally.passOver(name);
  if (file.kind === "orders") {
    assertMayStore(run, file.bytes);
    const passed = run.tables.add(name, file.bytes);
    return passed ? tally.passOver(name, passed.reason) : undefined;
  }
  if (file.kind === "statement") {
    assertMayStore(run, file.bytes);
    return await run.statements.add(file.path, file).catch(async (error: unknown) => {
      if (!mayHoldPaper(file.path)) throw error;
      await storePage(run, asPaper(baseName(file.path), file.bytes, await pdfAsReceipt(file, error)));
    });
  }
  if (file.kind === "picture") {
    assertMayStore(run, file.raw);
    return await storePage(run, asPaper(baseName(file.path), file.raw, await pictureFile(file.raw)));
  }
  if (file.kind === "page") {
    assertMayStore(run, file.raw);
    const page = await asSavedPage(baseName(file.path), file.raw);
    return page ? await storePage(run, page) : tally.passOver(name);
  }
  const folders = foldersOf(file.path);
  if (isSpamOrDraftPlace(folders)) return tally.passOver(name, "Spam and drafts are not read.");
  if (file.kind === "mail") yield { raw: file.raw, label: name, folders };
  else yield* mailOfMbox(file.messages, { name, isInArchive: true });
}

async function* mailAmong(run: Run, files: AsyncIterable<Unpacked>): AsyncGenerator<FiledMail> {
  const { upload, tally } = run;
  try {
    for await (const file of files) {
      tally.summary.files += 1;
      try {
        for await (const mail of take(run, file)) {
          assertMayStore(run, mail.raw);
          yield mail;
        }
      } catch (error) {
        if (!isBadFile(error)) throw error;
        if (isNoBankFile(file, error)) tally.passOver(file.path, error.message);
        else tally.fail(file.path, error);
      }
      await yieldToRequests();
    }
  } catch (error) {
    // What came before the fault is kept.
    if (!isBadFile(error) || tally.summary.files === 0) throw error;
    if (error !== tally.lastFailure) tally.fail(upload.name, error);
  }
}

/** Imports the mail, receipts, orders and bank files in an archive. A question is raised once all else is in. */
export async function importArchive(
  upload: Upload,
  archive: Archive,
  entry: ListEntry,
): Promise<ImportResult> {
  const tally = new ArchiveTally();
  const statements = new ArchiveStatements(upload, tally);
  const tables = new OrderTables();
  const pages = { kept: 0, duplicates: 0 };
  // The system's temporary folder is often in memory.
  const scratch = { folder: config().databaseUrl ? tmpdir() : config().dataDir, assertRoom };
  const files = unpack(upload.name, archive, scratch);
  const mail = await importMbox(
    upload.userId,
    mailAmong({ upload, tally, statements, tables, pages }, files),
    {
      keepsHeld: true,
      onBatch: entry.noteBatch,
    },
  );
  await statements.finish();
  const orders = await importOrderTables(upload, tables);

  mail.messages += pages.kept + pages.duplicates;
  mail.kept += pages.kept;
  mail.duplicates += pages.duplicates;
  if (isPaidModel()) mail.held += pages.kept;
  if (mail.held > 0 && !isOneOfSeveral(upload) && (await releaseIfFew(upload.userId)) > 0) mail.held = 0;

  const result = { type: "archive" as const, ...tally.summary, mail, orders };
  const isEmpty = mail.messages === mail.unreadable && result.statements.length === 0 && !orders;
  const problems = problemsOf(result).slice(0, PROBLEMS_IN_A_REFUSAL);
  if (statements.unanswered) {
    const { path, question, message } = statements.unanswered;
    const others = isEmpty ? [] : [`The rest of the archive is imported. ${describeResult(result)}`];
    throw new AppError("ambiguous", [`${path}: ${message}`, ...others, ...problems].join(" "), {
      details: { question: { ...question, text: `${path}: ${question.text}` } },
    });
  }
  if (!isEmpty) return result;
  const cause =
    result.failed + mail.unreadable > 0
      ? "Nothing in this archive could be imported."
      : `This archive holds no mail and no bank file, among ${countOf(result.files, "file")}.`;
  const code = tally.lastFailure?.code === "too_large" ? "too_large" : "unreadable";
  throw new AppError(code, [cause, ...problems].join(" "));
}
