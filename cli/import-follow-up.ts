import { createInterface } from "node:readline/promises";
import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { countOf } from "@/lib/base/counts";
import { heldMailSchema, importStatusSchema, MAX_STATUSES_ASKED } from "@/lib/features/documents/contract";
import { describeStatus, type ImportResult } from "@/lib/features/imports/contract";
import { describeCost } from "@/lib/features/mail/contract";
import { stageSchema } from "@/lib/features/memories/contract";
import type { Api } from "./client";
import { clearProgress, printLine, showProgress } from "./progress";

const POLL_MS = 300;
/** The stage counts rows, which takes time from the work itself. */
const POLLS_PER_STAGE = 4;

const statusSchema = z.object({ pending: z.number(), failed: z.number(), paused: z.number() });
const progressSchema = z.object({ stage: stageSchema.nullable() });
const fatesSchema = z.object({ items: z.array(importStatusSchema) });

async function ask<Reply>(api: Api, path: string, reply: z.ZodType<Reply>, method = "GET"): Promise<Reply> {
  const response = await api.fetch(path, { method });
  return reply.parse(await response.json());
}

export async function askAboutCost(api: Api, { yes }: { yes?: boolean }): Promise<void> {
  const held = await ask(api, "/api/import/held", heldMailSchema);
  if (held.count === 0) return;
  printLine(describeCost(held));
  if (yes || (await confirm("Read them? [y/N] "))) await ask(api, "/api/import/held", z.unknown(), "POST");
  else printLine("They wait unread. Agree in Settings → Mail, or run this again with --yes.");
}

async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(question).finally(() => terminal.close());
  return /^y(?:es)?$/i.test(answer.trim());
}

async function describeWork(api: Api, pending: number): Promise<string> {
  const { stage } = await ask(api, "/api/memories/progress", progressSchema);
  return stage
    ? `${stage.label}: ${stage.detail}`
    : `Reading and matching: ${countOf(pending, "task")} to go`;
}

export async function waitForWork(api: Api): Promise<void> {
  for (let polls = 0; ; polls++) {
    const { pending, failed, paused } = await ask(api, "/api/status", statusSchema);
    if (pending === 0) {
      clearProgress();
      if (failed + paused > 0)
        printLine(
          `In all, ${countOf(failed, "task")} failed and ${paused} paused. The Needs you page says why.`,
        );
      return;
    }
    if (polls % POLLS_PER_STAGE === 0) showProgress(await describeWork(api, pending));
    await setTimeout(POLL_MS);
  }
}

/** Names each single mail that gave no purchase. False when one of them could not be read. */
export async function reportStatuses(api: Api, results: Map<string, ImportResult>): Promise<boolean> {
  const fileById = new Map(
    [...results].flatMap(([file, result]) => (result.type === "email" ? [[result.id, file]] : [])),
  );
  const ids = [...fileById.keys()];
  const statuses = [];
  while (ids.length > 0) {
    const { items } = await ask(
      api,
      `/api/import/fates?ids=${ids.splice(0, MAX_STATUSES_ASKED)}`,
      fatesSchema,
    );
    statuses.push(...items);
  }
  // A mail that was read has a reason when it is no receipt itself: a cancellation, or a bundle of mails.
  for (const mail of statuses.filter(({ fateReason }) => fateReason)) {
    printLine(`${fileById.get(mail.id)}: ${describeStatus(mail)}`);
  }
  const receipts = statuses.filter(({ fate, fateReason }) => fate === "read" && !fateReason);
  if (receipts.length > 0) printLine(`${countOf(receipts.length, "receipt")} read.`);
  return statuses.every(({ fate }) => fate !== "failed");
}
