import { Zip, ZipDeflate } from "fflate";
import { sumOf } from "@/lib/base/collections";
import { formatCount } from "@/lib/base/counts";
import { AppError, isAppError } from "@/lib/base/errors";
import { wordsOf } from "@/lib/base/text";
import { fileTypeOf, getShownDocument, renderMail } from "@/lib/features/documents";
import { sumMemories } from "@/lib/features/memories";
import type { MemoryView } from "@/lib/features/memories/contract";
import { purchasesById } from "@/lib/features/purchases";
import { writeCsv } from "@/lib/platform/http/csv";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { memoriesSheet, pagesOfMemories, type SheetQuery } from "./memories-sheet";

/** A plain zip holds 65,535 files and 4 GB. */
const MOST_MEMORIES = 10_000;

type File = [path: string, content: AsyncIterable<Uint8Array> | Uint8Array[]];

/** Of letters, digits and dashes only, so that a shop's name cannot make it a path. */
const nameOf = ({ date, merchant }: MemoryView, nth: number) =>
  `receipts/${date}-${wordsOf(merchant).join("-").slice(0, 40)}-${nth}`;

/** Each receipt as it arrived, with its attachments, and as a page to print. Then the sheet, which names them. */
async function* filesOf(userId: string, query: SheetQuery): AsyncGenerator<File> {
  const paths = new Map<string | null, string>();
  for await (const memories of pagesOfMemories(userId, query)) {
    const purchases = await purchasesById(
      userId,
      memories.map(({ purchaseId }) => purchaseId),
    );
    for (const memory of memories) {
      const purchase = purchases.get(memory.purchaseId);
      if (!purchase || paths.has(purchase.id)) continue;
      await yieldToRequests();
      const ref = { userId, documentId: purchase.documentId };
      // A mail that also holds a deleted receipt is no longer given out.
      const document = await getShownDocument(ref).catch((error: unknown) =>
        isAppError(error) ? null : Promise.reject(error),
      );
      if (!document) continue;
      const name = nameOf(memory, paths.size + 1);
      paths.set(purchase.id, `${name}.html`);
      yield [`${name}.html`, [Buffer.from(await renderMail(ref))]];
      // A saved page is left out: opened from a disk, it would run its scripts.
      if (document.kind !== "page") yield [`${name}.${fileTypeOf(document).ending}`, [document.raw]];
    }
  }
  yield [
    "memories.csv",
    writeCsv(memoriesSheet(userId, query, ({ purchaseId }) => paths.get(purchaseId) ?? null)),
  ];
}

async function* zipped(files: AsyncIterable<File>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const [path, content] of files) {
    const file = new ZipDeflate(path);
    zip.add(file);
    for await (const chunk of content) file.push(chunk);
    file.push(new Uint8Array(), true);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}

export async function receiptsZip(userId: string, query: SheetQuery): Promise<AsyncIterable<Uint8Array>> {
  if (sumOf((await sumMemories(userId, query)).map(({ count }) => count)) > MOST_MEMORIES)
    throw new AppError(
      "too_large",
      `A zip holds up to ${formatCount(MOST_MEMORIES)} memories. Choose fewer dates, or a tag.`,
    );
  return zipped(filesOf(userId, query));
}
