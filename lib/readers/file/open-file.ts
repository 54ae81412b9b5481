import { isAppError } from "@/lib/base/errors";
import { collectBytes } from "@/lib/platform/http/body";
import { withoutEmlxFrame } from "@/lib/readers/document/emlx";
import { outlookToMail } from "@/lib/readers/document/outlook/to-mail";
import { MAX_MESSAGE_BYTES } from "@/lib/readers/document/parse-message";
import { peek, peekBytes } from "@/lib/readers/document/peek";
import { splitMbox } from "@/lib/readers/document/split-mbox";
import { isOrderWorkbook } from "@/lib/readers/orders/grid";
import { MAX_PICTURE_BYTES } from "@/lib/readers/picture/limits";
import { MAX_STATEMENT_BYTES } from "@/lib/readers/statement/limits";
import type { BankFile } from "./bank-file";
import { type ArchiveKind, type FileKind, HEAD_BYTES, isNamedMbox, kindOfFile } from "./kind";

const MSG_NAME = /\.(?:msg|dat)$/i;

export interface Archive {
  kind: "archive";
  format: ArchiveKind;
  content: AsyncIterable<Uint8Array>;
}

/** Any file that an import takes. Only an mbox and an archive may be larger than memory. */
export type OpenedFile =
  | { kind: "mbox"; messages: AsyncIterable<Buffer> }
  /** A mail is in the form that it is sent in, whichever program saved it. */
  | { kind: "mail"; raw: Uint8Array }
  | { kind: "page"; raw: Uint8Array }
  | { kind: "picture"; raw: Uint8Array }
  /** A table of Amazon's export. */
  | { kind: "orders"; bytes: Uint8Array }
  /** A PDF may turn out to be a receipt. */
  | ({ kind: "statement" } & BankFile)
  | Archive;

async function openMbox(name: string, content: AsyncIterable<Uint8Array>): Promise<OpenedFile> {
  const { first, all } = await peek(splitMbox(content, MAX_MESSAGE_BYTES), ({ length }) => length === 2);
  // Some programs save a single message with a "From " line on top.
  if (first.length === 1 && first[0] && !isNamedMbox(name)) return { kind: "mail", raw: first[0] };
  return { kind: "mbox", messages: all };
}

const openWorkbook = (bytes: Buffer): OpenedFile =>
  isOrderWorkbook(bytes) ? { kind: "orders", bytes } : { kind: "statement", bytes, isWorkbook: true };

/** A .msg and an .xls start alike. Where damage hides which it is, the name says. */
async function openOutlookOrWorkbook(name: string, bytes: Buffer): Promise<OpenedFile> {
  const raw = await outlookToMail(bytes).catch((error: unknown) =>
    isAppError(error) && !MSG_NAME.test(name) ? null : Promise.reject(error),
  );
  return raw ? { kind: "mail", raw } : openWorkbook(bytes);
}

export async function openAs(
  kind: FileKind,
  name: string,
  content: AsyncIterable<Uint8Array>,
): Promise<OpenedFile> {
  switch (kind) {
    case "zip":
    case "gzip":
    case "tar":
      return { kind: "archive", format: kind, content };
    case "mbox":
      return openMbox(name, content);
    case "mail":
      return { kind, raw: withoutEmlxFrame(await collectBytes(content, MAX_MESSAGE_BYTES)) };
    case "page":
      return { kind, raw: await collectBytes(content, MAX_MESSAGE_BYTES) };
    case "picture":
      return { kind, raw: await collectBytes(content, MAX_PICTURE_BYTES) };
    case "orders":
      return { kind, bytes: await collectBytes(content, MAX_STATEMENT_BYTES) };
    case "office":
      return openOutlookOrWorkbook(name, await collectBytes(content, MAX_STATEMENT_BYTES));
    case "workbook":
      return openWorkbook(await collectBytes(content, MAX_STATEMENT_BYTES));
    case "pdf":
    case "statement": {
      const bytes = await collectBytes(content, MAX_STATEMENT_BYTES);
      return { kind: "statement", bytes, isWorkbook: false, isPdf: kind === "pdf" };
    }
  }
}

export async function openFile(name: string, content: AsyncIterable<Uint8Array>): Promise<OpenedFile> {
  const { head, all } = await peekBytes(content, HEAD_BYTES);
  return openAs(await kindOfFile(head, name), name, all);
}
