import { readFile, stat } from "node:fs/promises";
import { z } from "zod";
import { inMegabytes } from "@/lib/base/bytes";
import { AppError, isAppError, messageOf } from "@/lib/base/errors";
import { readWithEngine } from "@/lib/features/purchases";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import { MAX_MESSAGE_BYTES } from "@/lib/readers/document/parse-message";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import { HEAD_BYTES, kindOfFile } from "@/lib/readers/file/kind";
import { findMemberships } from "@/lib/readers/loyalty/find-memberships";
import { statementAnswersSchema } from "@/lib/readers/statement/answers";
import { MAX_STATEMENT_BYTES } from "@/lib/readers/statement/limits";
import { isStatement, readStatement } from "@/lib/readers/statement/read-statement";
import { statementJson } from "@/lib/readers/statement/statement-json";

const optionsSchema = statementAnswersSchema.extend({ currency: z.string().optional() });
type Options = z.infer<typeof optionsSchema>;

const MAX_FILE_BYTES = Math.max(MAX_MESSAGE_BYTES, MAX_STATEMENT_BYTES);
const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder. Name the files in it.",
  EACCES: "You are not allowed to read this file.",
};

async function load(file: string): Promise<Uint8Array> {
  if (/\.mbox$/i.test(file)) {
    throw new AppError(
      "unreadable",
      "An mbox holds many mails, and parse prints one line a file. Use keepsake import.",
    );
  }
  try {
    if ((await stat(file)).size <= MAX_FILE_BYTES) return await readFile(file);
  } catch (cause) {
    const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
    throw new AppError("unreadable", FILE_PROBLEMS[code] ?? messageOf(cause), { cause });
  }
  throw new AppError("too_large", `This file is larger than ${inMegabytes(MAX_FILE_BYTES)}.`);
}

async function mailJson(bytes: Uint8Array, { currency = "USD" }: Options) {
  const message = await parseSavedFile(bytes);
  const { outcome, engine } = await readWithEngine(message, { userId: null, currency, timeZone: "UTC" });
  const found = outcome.kind === "purchase" || outcome.kind === "refund" ? outcome : null;
  return {
    type: "email",
    kind: found?.kind ?? "none",
    merchant: found?.merchant ?? null,
    total: found?.total ?? null,
    currency: found?.currency ?? null,
    date: found?.date ?? null,
    orderId: found?.orderId ?? null,
    items: found?.items ?? [],
    confidence: found?.confidence ?? 0,
    engine: engine ?? BUILT_IN,
    memberships: findMemberships(message),
    ...(found && {
      description: found.description,
      emailContext: found.emailContext,
      payLater: found.payLater,
    }),
    ...(outcome.kind === "cancellation" && { cancels: outcome.orderId }),
    reason: outcome.kind === "none" ? outcome.reason : outcome.doubt,
  };
}

async function parseFile(file: string, options: Options) {
  try {
    const bytes = await load(file);
    const isWorkbook = (await kindOfFile(Buffer.from(bytes.subarray(0, HEAD_BYTES)), file)) === "workbook";
    if (!isWorkbook && !isStatement(bytes, file)) return await mailJson(bytes, options);
    return statementJson(readStatement(bytes, { ...options, isWorkbook }));
  } catch (error) {
    // One bad file, whatever is wrong with it, must not end the batch.
    return { type: "error", code: isAppError(error) ? error.code : "unexpected", message: messageOf(error) };
  }
}

/** Prints one JSON line a file, in order. */
export async function parse(files: string[], flags: unknown): Promise<void> {
  const options = optionsSchema.parse(flags);
  for (const file of files) {
    const line = await parseFile(file, options);
    process.stdout.write(`${JSON.stringify({ file, ...line })}\n`);
    if (line.type === "error") process.exitCode = 1;
  }
}
