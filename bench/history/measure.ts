// These figures come from the real command in a process of its own, since they include its memory.

import { execFile } from "node:child_process";
import { appendFileSync, openAsBlob, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { z } from "zod";
import { inBatches } from "@/lib/base/collections";
import { dayIn } from "@/lib/base/dates";
import { connectPglite } from "@/lib/platform/db/pglite";
import { bundledEmbedder } from "@/lib/platform/recall/bundled";
import { embeddingText } from "@/lib/platform/recall/embedding-text";
import { OWNER_ID } from "@/lib/platform/users";
import { AppProcess } from "@/tests/support/app-process";
import { emptyFolder } from "@/tests/support/template";
import { NOTES, productOf } from "../data";
import { percentile, timed } from "../timing";
import { historyOf, latestReceipt } from "./orders";

const today = dayIn("UTC");
const POLL_MS = 500;
/** Longer than anything stays loaded after its last use. */
const IDLE_MS = 90_000;
const FILES_PER_PARSE = 5000;
const MORE_RECEIPTS = 9;

const statusSchema = z.object({ pending: z.int(), indexing: z.int(), failed: z.literal(0) });
const spendingSchema = z.object({ total: z.string() });

/** Of the server and the processes that it has started. */
async function residentMb({ pid }: AppProcess): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  return (
    rows.reduce((sum, [own, parent, kb = 0]) => sum + (own === pid || parent === pid ? kb : 0), 0) / 1024
  );
}

async function waitUntil(app: AppProcess, stage: "matched" | "embedded", pollMs = POLL_MS): Promise<void> {
  for (; ; await setTimeout(pollMs)) {
    const { pending, indexing } = statusSchema.parse(await app.json("GET /api/status"));
    if (pending === (stage === "matched" ? indexing : 0)) return;
  }
}

/** Looks once a second at the server's memory, and at how long a verdict takes. */
async function watchDuring(app: AppProcess, work: () => Promise<void>) {
  const seen = { peakMb: 0, slowestMs: 0 };
  let isWorking = true;
  async function watch(): Promise<void> {
    for (let round = 0; isWorking; round++, await setTimeout(1000)) {
      const question = { p_impulse_fast: 0.3, product: productOf(round), cost: 120, website: "shop.example" };
      seen.slowestMs = Math.max(
        seen.slowestMs,
        (await timed(() => app.json("POST /api/analyze", question))).ms,
      );
      seen.peakMb = Math.max(seen.peakMb, await residentMb(app));
    }
  }
  await Promise.all([
    watch(),
    work().finally(() => {
      isWorking = false;
    }),
  ]);
  return seen;
}

function writeMail(folder: string, mails: (() => string)[]) {
  const mbox = join(folder, "all.mbox");
  const files = mails.map((make, index) => {
    const [path, mail] = [join(folder, `${index}.eml`), make()];
    writeFileSync(path, mail);
    appendFileSync(mbox, `From ${index}@xxx Tue Dec 15 08:14:09 +0000 2026\r\n${mail}\r\n`);
    return path;
  });
  return { mbox, files };
}

async function upload(app: AppProcess, path: string): Promise<void> {
  const response = await fetch(`${app.url}/api/import?name=all.mbox`, {
    method: "POST",
    headers: { authorization: `Bearer ${app.token}` },
    body: await openAsBlob(path),
  });
  if (!response.ok) throw new Error(`The mbox was refused: ${await response.text()}`);
}

async function checkSum(app: AppProcess, cents: number): Promise<void> {
  const { total } = spendingSchema.parse(await app.json(`GET /api/spending?from=2000-01-01&to=${today}`));
  if (total !== (cents / 100).toFixed(2)) throw new Error(`${cents} cents were counted as ${total}`);
}

async function oneMoreMs(app: AppProcess): Promise<number> {
  const samples: number[] = [];
  for (let round = 0; round < MORE_RECEIPTS; round++) {
    const { ms } = await timed(async () => {
      await app.json("POST /api/import?name=latest.eml", latestReceipt(round, today));
      await waitUntil(app, "matched", 20);
    });
    samples.push(ms);
    await waitUntil(app, "embedded");
  }
  return percentile(samples, 0.5);
}

/** The texts in a stopped server's database. The total alone would be right with no receipt matched, so this checks. */
async function storedTexts({ dataDir }: AppProcess, receipts: number): Promise<{ text: string }[]> {
  const { prisma, close } = await connectPglite(join(dataDir, "database"));
  const matched = await prisma.purchaseContext.count({
    where: { memories: { some: { transactionId: { not: null } } } },
  });
  const chunks = await prisma.chunk.findMany({ where: { kind: "purchase" }, select: { text: true } });
  await close();
  if (matched !== receipts) throw new Error(`${matched} of ${receipts} receipts were matched`);
  return chunks;
}

/** What the embedder alone takes for these, worked out from every tenth. */
async function bareEmbeddingMs(chunks: { text: string }[]): Promise<number> {
  const texts = chunks
    .filter((_, index) => index % 10 === 0)
    .map(({ text }) => embeddingText(text, "purchase"));
  const embed = (some: string[]) => bundledEmbedder.embed(some, { userId: OWNER_ID });
  await embed(texts.slice(0, 16));
  return ((await timed(() => embed(texts))).ms * chunks.length) / texts.length;
}

export async function measureHistory(receipts: number) {
  const { mails, statements, spentCents } = historyOf(receipts, today);
  const folder = emptyFolder();
  const app = new AppProcess({ KEEPSAKE_RATE_LIMIT: "off", TZ: "UTC" });
  try {
    const { mbox, files } = writeMail(folder, mails);
    const parsing = await timed(async () => {
      for (const batch of inBatches(files, FILES_PER_PARSE)) await app.run("parse", ...batch);
    });
    await app.start();
    for (const [name, content] of Object.entries(NOTES)) await app.json(`PUT /api/notes/${name}`, content);
    await app.json("POST /api/choices", { when: { text: "Dog Bed" }, set: { tag: "dog" } });
    await waitUntil(app, "embedded");

    const started = performance.now();
    let matchedMs = 0;
    const seen = await watchDuring(app, async () => {
      for (const [index, csv] of statements.entries())
        await app.json(`POST /api/import?name=card.csv&account=Card ${index + 1}`, csv);
      await upload(app, mbox);
      await waitUntil(app, "matched");
      matchedMs = performance.now() - started;
      await waitUntil(app, "embedded");
    });
    const embeddedMs = performance.now() - started;
    await checkSum(app, spentCents);
    const moreMs = await oneMoreMs(app);
    await setTimeout(IDLE_MS);
    const idleMb = await residentMb(app);
    await app.stop("SIGTERM");
    return {
      ...seen,
      receipts,
      parseSeconds: parsing.ms / 1000,
      matchedSeconds: matchedMs / 1000,
      embeddedSeconds: embeddedMs / 1000,
      bareEmbeddingSeconds: (await bareEmbeddingMs(await storedTexts(app, receipts))) / 1000,
      moreMs,
      idleMb,
    };
  } finally {
    await app.dispose();
    rmSync(folder, { recursive: true });
  }
}
