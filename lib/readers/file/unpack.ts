import { type AppError, isAppError } from "@/lib/base/errors";
import { MIN_PICTURE_BYTES } from "@/lib/readers/document/attached-pictures";
import { peekBytes } from "@/lib/readers/document/peek";
import { isNamedAsAmazons } from "@/lib/readers/orders/headings";
import { isNotAStatement } from "@/lib/readers/statement/pdf";
import { isStatement } from "@/lib/readers/statement/read-statement";
import { Allowance } from "./allowance";
import { isFolderClutter } from "./clutter";
import { type Entry, orDamaged } from "./entry";
import { type ArchiveKind, type FileKind, HEAD_BYTES, kindOfFile } from "./kind";
import { type Archive, type OpenedFile, openAs } from "./open-file";
import { NEITHER } from "./paper-file";
import { readGzip, readTar } from "./read-tar";
import { readZip } from "./read-zip";
import type { Scratch } from "./spool";

/** These are not even unpacked. */
const OTHER_NAME =
  /\.(?:json|gif|svg|mp[34]|mov|m4a|css|js|ics|vcf|docx?|pptx?|odt)$|^(?:index|archive_browser)\.html?$/i;
const MAIL_NAME = /\.(?:emlx?|msg|mbo?x)$/i;
const BANK_NAME = /\.(?:ofx|qfx|qbo|qif|sta|mt940|940|053)$/i;
/** Banks write these, and so does every other program. */
const TABLE_NAME = /\.(?:csv|tsv|tab|xml|xlsx?|xlsm|ods|pdf)$/i;
/** Takeout's other folders hold Google's own records of payments, and whatever was in Drive. */
const TAKEOUT = /(?:^|\/)Takeout\/(?=.*\/)/;

/** The folders of Amazon's export. Beside its orders they hold carts, rentals and invoices, and never a bank's file. */
const AMAZON_FOLDER =
  /(?:^|\/)(?:Your Amazon Orders|Your Returns & Refunds|Additional Data|Retail\.[\w.]+\.\d+|Digital[-.][\w.-]+\.\d+)\//;

/** The pictures of a saved page, and the delivery photos of a shop's export. */
const NO_PAPER_HERE = /_files\/|(?:^|\/)(?:Media|[^/]*PhotoOnDelivery[^/]*)\//;

export const mayHoldPaper = (path: string): boolean => !NO_PAPER_HERE.test(path);

/** What became of one file of an archive. One that is `isDoubtful` has only a name that a bank file may have. */
export type Unpacked = { path: string } & (
  | (Exclude<OpenedFile, Archive> & { isDoubtful: boolean })
  | { kind: "other" }
  | { kind: "failed"; error: AppError }
);

interface Context {
  allowance: Allowance;
  scratch: Scratch;
  depth: number;
}

const FILE_FAULTS = ["unreadable", "too_large", "ambiguous", "invalid", "conflict"];

/** A fault of one file, which must not stop the rest. */
export const isBadFile = (error: unknown): error is AppError =>
  isAppError(error) && FILE_FAULTS.includes(error.code);

/** Whether the failure of a file only shows that it was no bank file. A PDF says so, or else it may be one. */
export function isNoBankFile(file: Unpacked, error: AppError): boolean {
  if (file.kind !== "statement" || !file.isDoubtful) return false;
  return file.isPdf ? isNotAStatement(error) || error.message === NEITHER : error.code === "unreadable";
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

function entriesOf(format: ArchiveKind, { path, content }: Entry, { allowance, scratch }: Context) {
  if (format === "zip") return readZip(content, allowance, scratch);
  return format === "tar" ? readTar(content, allowance) : readGzip(content, allowance, baseName(path));
}

/** Whether a file is for the import, going by its name and its first bytes. */
function claimOf(path: string, kind: FileKind, head: Buffer): "sure" | "doubtful" | null {
  if (kind === "mbox" || kind === "mail" || MAIL_NAME.test(path)) return "sure";
  if (TAKEOUT.test(path)) return null;
  if (kind === "orders") return "sure";
  if (AMAZON_FOLDER.test(path) && !["zip", "gzip", "tar"].includes(kind)) return null;
  if (kind === "picture") return mayHoldPaper(path) && head.length >= MIN_PICTURE_BYTES ? "doubtful" : null;
  if (["zip", "gzip", "tar"].includes(kind) || BANK_NAME.test(path)) return "sure";
  if (kind === "statement" && isStatement(head, "")) return "sure";
  return kind !== "statement" || TABLE_NAME.test(path) ? "doubtful" : null;
}

async function* unpackEntry({ path, content }: Entry, context: Context): AsyncGenerator<Unpacked> {
  const name = baseName(path);
  const isClutter =
    isFolderClutter(name) ||
    path.split("/").includes("__MACOSX") ||
    (OTHER_NAME.test(name) && !isNamedAsAmazons(name));
  if (isClutter || (TAKEOUT.test(path) && /\.\w+$/.test(name) && !MAIL_NAME.test(name)))
    return yield { path, kind: "other" };
  const { head, all } = await peekBytes(content, HEAD_BYTES);
  const isExpected = [MAIL_NAME, BANK_NAME, TABLE_NAME].some((ending) => ending.test(name));
  const kind = await kindOfFile(head, name).catch((error: unknown) =>
    isExpected ? Promise.reject(error) : null,
  );
  const claim = kind && claimOf(path, kind, head);
  if (!claim) return yield { path, kind: "other" };
  const file = await openAs(kind, name, all);
  if (file.kind !== "archive") return yield { ...file, path, isDoubtful: claim === "doubtful" };
  const inner = { ...context, depth: context.depth + 1 };
  yield* walk(file.format, { path, content: file.content }, inner, `${path}/`);
}

async function* walk(
  format: ArchiveKind,
  archive: Entry,
  context: Context,
  prefix = "",
): AsyncGenerator<Unpacked> {
  context.allowance.checkDepth(context.depth);
  for await (const entry of orDamaged(entriesOf(format, archive, context))) {
    const path = prefix + entry.path;
    try {
      yield* unpackEntry({ path, content: entry.content }, context);
    } catch (error) {
      if (!isBadFile(error)) throw error;
      yield { path, kind: "failed", error };
    }
  }
}

/** Each file of an archive and of those within it, in their order. Throws when the archive itself is at fault. */
export function unpack(
  name: string,
  { format, content }: Archive,
  scratch: Scratch,
): AsyncGenerator<Unpacked> {
  const allowance = new Allowance();
  return walk(format, { path: name, content: allowance.measure(content) }, { allowance, scratch, depth: 1 });
}
