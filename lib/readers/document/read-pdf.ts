import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { z } from "zod";
import { inMegabytes, MEGABYTE } from "@/lib/base/bytes";
import { AppError } from "@/lib/base/errors";
import { packageRoot } from "@/lib/platform/config/package-root";
import { fragmentSchema, layOutPage } from "./pdf-layout";
import { CELL_SEPARATOR, tidyLine } from "./text-layout";

const MAX_PDF_BYTES = 15 * MEGABYTE;
const MAX_PAGES = 10;
const MAX_FRAGMENTS = 20_000;
const TIME_LIMIT_MS = 20_000;
const MAX_HEAP_MB = 192;
/** Inflated streams live outside the worker's heap, so the growth of the whole process is watched too. */
const MAX_GROWTH_BYTES = 400 * MEGABYTE;
const WATCH_EVERY_MS = 20;

// Inline, so that it runs the same from source, from the server's bundle and from the command line's.
const WORKER_SOURCE = `
const { parentPort, workerData: { from, bytes, maxPages } } = require("node:worker_threads");
async function read() {
  const path = require("node:module").createRequire(from).resolve("unpdf");
  const { getDocumentProxy } = await import(require("node:url").pathToFileURL(path));
  const pdf = await getDocumentProxy(bytes, { verbosity: 0, isEvalSupported: false });
  const pages = [];
  for (let number = 1; number <= Math.min(pdf.numPages, maxPages); number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    pages.push(items.filter((item) => item.str?.trim()).slice(0, ${MAX_FRAGMENTS}).map(
      ({ str, transform, width, height }) => ({ text: str, x: transform[4], y: transform[5], width, height,
        angle: Math.atan2(transform[1], transform[0]) })));
  }
  return { pages, isCut: pdf.numPages > pages.length };
}
read().catch((error) => ({ error: String(error.name) })).then((reply) => parentPort.postMessage(reply));
`;

const replySchema = z.object({ pages: z.array(z.array(fragmentSchema)), isCut: z.boolean() });
const needsPasswordSchema = z.object({ error: z.literal("PasswordException") });

export const NO_TEXT = "is a picture with no text in it";

const unreadable = (why: string) => new AppError("unreadable", why);

async function runWorker(bytes: Uint8Array, maxPages: number): Promise<unknown> {
  const ceiling = process.memoryUsage.rss() + MAX_GROWTH_BYTES;
  const deadline = Date.now() + TIME_LIMIT_MS;
  const worker = new Worker(WORKER_SOURCE, {
    eval: true,
    execArgv: [],
    workerData: { from: join(packageRoot(), "package.json"), bytes: new Uint8Array(bytes), maxPages },
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  let watch: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const tooLarge = () => reject(unreadable("expands to more than can be read"));
      worker.once("message", resolve).on("error", tooLarge);
      watch = setInterval(() => {
        if (process.memoryUsage.rss() > ceiling) tooLarge();
        if (Date.now() > deadline) reject(unreadable(`takes over ${TIME_LIMIT_MS / 1000} seconds to read`));
      }, WATCH_EVERY_MS);
    });
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}

let lastRun: Promise<unknown> = Promise.resolve();

/** One at a time, so that the memory limit holds for a whole batch. */
function runInTurn(bytes: Uint8Array, maxPages: number): Promise<unknown> {
  const run = lastRun.then(() => runWorker(bytes, maxPages));
  lastRun = run.catch(() => null);
  return run;
}

/** The text on each of a PDF's first pages. An AppError's message completes the sentence "The PDF …". */
export async function readPdfPages(bytes: Uint8Array, maxPages: number) {
  if (bytes.length > MAX_PDF_BYTES) throw unreadable(`is larger than ${inMegabytes(MAX_PDF_BYTES)}`);
  const reply = await runInTurn(bytes, maxPages);
  if (needsPasswordSchema.safeParse(reply).success) throw unreadable("is encrypted and needs a password");
  const parsed = replySchema.safeParse(reply);
  if (!parsed.success) throw unreadable("is damaged");
  if (parsed.data.pages.every((page) => page.length === 0)) throw unreadable(NO_TEXT);
  return parsed.data;
}

/** The lines of a PDF's first pages, with the same errors. */
export async function readPdf(bytes: Uint8Array): Promise<{ lines: string[]; isCut: boolean }> {
  const { pages, isCut } = await readPdfPages(bytes, MAX_PAGES);
  const lines = pages
    .flatMap((page) => layOutPage(page))
    .map(({ cells }) => cells.map(({ text }) => text).join(CELL_SEPARATOR));
  return { lines: lines.map(tidyLine), isCut };
}
