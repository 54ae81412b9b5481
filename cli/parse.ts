import { createReadStream } from "node:fs";
import { tmpdir } from "node:os";
import { z } from "zod";
import { AppError, isAppError, messageOf } from "@/lib/base/errors";
import { mayBeReceipt } from "@/lib/readers/document/may-be-receipt";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import { readBankFile } from "@/lib/readers/file/bank-file";
import { type Archive, type OpenedFile, openFile } from "@/lib/readers/file/open-file";
import { pdfAsReceipt, pictureFile } from "@/lib/readers/file/paper-file";
import { isNoBankFile, type Unpacked, unpack } from "@/lib/readers/file/unpack";
import { OrderTables, readOrderFile } from "@/lib/readers/orders/history";
import { statementAnswersSchema } from "@/lib/readers/statement/answers";
import { isStatement } from "@/lib/readers/statement/read-statement";
import { statementJson } from "@/lib/readers/statement/statement-json";
import { mailJson, paperJson } from "./mail-json";
import { ordersJson } from "./orders-json";

const optionsSchema = statementAnswersSchema.extend({ currency: z.string().optional() });
type Options = z.infer<typeof optionsSchema>;

interface Line {
  type: string;
  files?: Line[];
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder. Name the files in it.",
  EACCES: "You are not allowed to read this file.",
};
const MANY_MAILS = "An mbox holds many mails, and parse prints one line a file. Use keepsake import.";

async function* contentOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(file);
  } catch (cause) {
    const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
    throw new AppError("unreadable", FILE_PROBLEMS[code] ?? messageOf(cause), { cause });
  }
}

/** One bad file, whatever is wrong with it, must not end the batch. */
const errorJson = (error: unknown) => ({
  type: "error",
  code: isAppError(error) ? error.code : "unexpected",
  message: messageOf(error),
});

async function fileJson(name: string, file: Exclude<OpenedFile, Archive>, options: Options) {
  if (file.kind === "mbox") throw new AppError("unreadable", MANY_MAILS);
  if (file.kind === "orders") return ordersJson(readOrderFile(name, file.bytes, options.currency ?? "USD"));
  if (file.kind === "picture") return paperJson(await pictureFile(file.raw), options);
  if (file.kind !== "statement") return mailJson(file.raw, options);
  // A bare body may have any name.
  if (!file.isWorkbook && !file.isPdf && !isStatement(file.bytes, name)) return mailJson(file.bytes, options);
  return readBankFile(file, options).then(statementJson, async (error: unknown) =>
    paperJson(await pdfAsReceipt(file, error), options),
  );
}

async function entryJson(entry: Unpacked, options: Options, tables: OrderTables) {
  if (entry.kind === "orders") {
    const passed = tables.add(entry.path, entry.bytes);
    return passed ? { type: "other", ...passed } : { type: "part" };
  }
  if (entry.kind === "failed") throw entry.error;
  if (entry.kind === "other" || (entry.kind === "page" && !mayBeReceipt(await parseSavedFile(entry.raw))))
    return { type: "other" };
  if (entry.kind === "mbox") {
    let messages = 0;
    for await (const _ of entry.messages) messages += 1;
    return { type: "mbox", messages };
  }
  return fileJson(entry.path, entry, options).catch((error: unknown) => {
    if (!isAppError(error) || !isNoBankFile(entry, error)) throw error;
    return { type: "other", reason: error.message };
  });
}

async function archiveJson(name: string, archive: Archive, options: Options) {
  const files: { file: string; type: string }[] = [];
  const tables = new OrderTables();
  try {
    for await (const entry of unpack(name, archive, { folder: tmpdir() }))
      files.push({ file: entry.path, ...(await entryJson(entry, options, tables).catch(errorJson)) });
  } catch (error) {
    if (files.length === 0) throw error;
    files.push({ file: name, ...errorJson(error) });
  }
  if (files.length === 0) throw new AppError("unreadable", "This archive is empty.");
  // The tables of an order history are read together, so each is listed only as a part.
  if (!tables.isEmpty) files.push({ file: name, ...ordersJson(tables.read(options.currency ?? "USD")) });
  return { type: "archive", files };
}

async function parseFile(name: string, options: Options): Promise<Line> {
  const content = contentOf(name);
  try {
    const file = await openFile(name, content);
    return await (file.kind === "archive" ? archiveJson(name, file, options) : fileJson(name, file, options));
  } catch (error) {
    return errorJson(error);
  } finally {
    await content.return(undefined);
  }
}

/** Prints one JSON line a file, in order. An archive's line lists what is in it under `files`. */
export async function parse(files: string[], flags: unknown): Promise<void> {
  const options = optionsSchema.parse(flags);
  for (const file of files) {
    const line = await parseFile(file, options);
    process.stdout.write(`${JSON.stringify({ file, ...line })}\n`);
    if ([line, ...(line.files ?? [])].some(({ type }) => type === "error")) process.exitCode = 1;
  }
}
