// `npm run bench` measures the embedded database. `-- --postgres URL` measures that empty database instead.
// `-- --only history` runs one part. `-- --receipts 20000` sets the history's size.

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { randomKey } from "@/lib/platform/config/crypto";
import { settingsSchema } from "@/lib/platform/config/schema";
import { startServer } from "@/server/start";
import type { BenchUser } from "./client";
import {
  measureAnalysis,
  measureAnalysisDuringImport,
  measurePage,
  measureReplay,
  measureWebhook,
  slowestAnalysisDuring,
  userWith,
} from "./figures";
import { reportHistory } from "./history/report";
import { measureMboxMemory } from "./mbox-memory";
import { measureOrderHistory } from "./orders";
import { measurePhotos } from "./photos";
import { report } from "./report";
import { measureAlerts, measureBulkEdit, measureReport } from "./reports";
import { restoreOf } from "./restore";

const PARTS = ["history", "mbox", "small", "large"] as const;
const flags = z
  .object({
    postgres: z.string().optional(),
    only: z.array(z.enum(PARTS)).default([...PARTS]),
    receipts: z.coerce.number().int().positive().multipleOf(10).default(2000),
  })
  .parse(
    parseArgs({
      options: {
        postgres: { type: "string" },
        only: { type: "string", multiple: true },
        receipts: { type: "string" },
      },
    }).values,
  );

async function measureAt(memories: number, shopper: BenchUser) {
  const { result, slowestMs } = await slowestAnalysisDuring(shopper, () => userWith(memories));
  const { user, importMs } = result;
  report(`The slowest /analyze while ${memories} rows come in, against 1 s`, slowestMs, 1000, 1);
  const analysis = await measureAnalysis(user);
  report(
    `/analyze p95 at ${memories}, against its floor`,
    analysis.ms,
    analysis.floorMs,
    memories < 100_000 ? 1.5 : 1.3,
  );
  return {
    memories,
    user,
    importSeconds: importMs / 1000,
    analysisMs: analysis.ms,
    page: await measurePage(user),
  };
}

type Figures = Awaited<ReturnType<typeof measureAt>>;

function reportPage({ memories, page }: Figures, base: Figures): void {
  report(`Memories page median at ${memories}, against ${base.memories}`, page.ms, base.page.ms, 2);
  report("  The same straight after a change", page.afterChangeMs, base.page.afterChangeMs, 2);
}

async function reportSums({ memories, user }: Figures): Promise<void> {
  const { ms, floorMs, toolMs } = await measureReport(user);
  report(`A year's report at ${memories}, against a bare sum`, ms, floorMs, 2);
  report("  The same as a tool, against the route", toolMs, ms, 1.5);
  report(`Editing 1000 memories at ${memories}, against 1 s`, await measureBulkEdit(user), 1000, 1);
  report(`The daily pass for alerts at ${memories}, against 2 s`, await measureAlerts(user), 2000, 1);
}

async function reportSmall(small: Figures, medium: Figures): Promise<void> {
  const webhook = await measureWebhook();
  report("Webhook p95, 100 KB mail, against its floor", webhook.ms, webhook.floorMs, 3);

  report("/analyze p95 at 10000, against 1000", medium.analysisMs, small.analysisMs, 2);
  report("Replay of 1000 purchases, against 3 s", await measureReplay(), 3000, 1);
  const busy = await measureAnalysisDuringImport(medium.user);
  report("/analyze p95 during an import, against idle", busy.ms, medium.analysisMs, 4);
  console.log(`  The slowest of those took ${busy.slowestMs.toFixed(0)} ms`);
  const photos = await measurePhotos(small.user);
  report("CPU for a photo, against 10 s", photos.cpuSeconds, 10, 1, "s");
  report("/analyze p95 while 20 photos are read, against idle", photos.analysisMs, small.analysisMs, 4);
  report("Import, form and index 10000, against a minute", medium.importSeconds, 60, 1, "s");
  report("Import, form and index 10000, against 1000", medium.importSeconds, small.importSeconds, 12, "s");
  reportPage(medium, small);
  const orders = await measureOrderHistory(3000);
  report("3000 order rows to memories, against 30 s", orders.formedSeconds, 30, 1, "s");
  console.log(`  They were indexed for recall after ${orders.indexedSeconds.toFixed(0)} s`);
}

async function reportLarge(small: Figures, medium: Figures): Promise<void> {
  const large = await measureAt(100_000, small.user);
  report("Import, form and index 100000, against 10000", large.importSeconds, medium.importSeconds, 12, "s");
  reportPage(large, small);
  await reportSums(large);
  const restoring = await slowestAnalysisDuring(small.user, await restoreOf(large.user));
  report("Restoring 100000, against importing them", restoring.result, large.importSeconds, 1, "s");
  report("  The slowest /analyze meanwhile, against 1 s", restoring.slowestMs, 1000, 1);
}

async function measureParts(): Promise<void> {
  // Loads the routes and the embedder, which the first figure should not pay for.
  const { user: shopper } = await userWith(100);
  await slowestAnalysisDuring(shopper, () => shopper.openPage("/memories"));
  if (flags.only.includes("mbox"))
    report("Memory above idle with a 1 GB mbox, against 200 MB", await measureMboxMemory(1024), 200, 1, "MB");
  if (!flags.only.includes("small") && !flags.only.includes("large")) return;
  const [small, medium] = [await measureAt(1000, shopper), await measureAt(10_000, shopper)];
  if (flags.only.includes("small")) await reportSmall(small, medium);
  if (flags.only.includes("large")) await reportLarge(small, medium);
}

/** The server runs in this process, so that a floor can use the same database and embedder as its figure. */
async function measureInProcess(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), "keepsake-bench-"));
  const server = await startServer({
    overrides: {
      ...Object.fromEntries(Object.keys(settingsSchema.shape).map((name) => [name, ""])),
      PORT: "0",
      KEEPSAKE_DATA_DIR: dataDir,
      KEEPSAKE_SECRET: randomKey(),
      KEEPSAKE_RATE_LIMIT: "off",
      KEEPSAKE_INBOUND_DOMAIN: "in.bench.example",
      DATABASE_URL: flags.postgres ?? "",
    },
  });
  try {
    await measureParts();
  } finally {
    await server.stop();
    rmSync(dataDir, { recursive: true });
  }
}

console.log(
  `${flags.postgres ? "PostgreSQL" : "Embedded"}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`,
);
// Its memory is that of the embedded database.
if (flags.only.includes("history") && !flags.postgres) await reportHistory(flags.receipts);
if (flags.only.some((part) => part !== "history")) await measureInProcess();
process.exit();
