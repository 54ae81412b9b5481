import { setTimeout } from "node:timers/promises";
import { addDays, dayIn } from "@/lib/base/dates";
import { replaySchema } from "@/lib/features/checkout/contract";
import { config } from "@/lib/platform/config";
import { db } from "@/lib/platform/db";
import { embedQuery } from "@/lib/platform/recall/search";
import { toVectorSql } from "@/lib/platform/recall/vector";
import { type BenchUser, newUser, request } from "./client";
import { NOTES, productOf, receiptHtml, statement } from "./data";
import { percentile, sampleInTurn, timed } from "./timing";

const ROUNDS = 100;
const GAP_MS = 250;
const today = dayIn("UTC");

const emptyRoute = () => request("/api");
const p95 = (samples: number[]) => percentile(samples, 0.95);

function analyze(user: BenchUser, round: number) {
  const question = { p_impulse_fast: 0.3, product: productOf(round), cost: 120, website: "shop.example" };
  return user.call("POST", "/api/analyze", JSON.stringify(question));
}

async function importRows(user: BenchUser, account: string, csv: string): Promise<void> {
  await user.call("POST", `/api/import?name=card.csv&account=${account}`, csv);
  await user.settle();
}

/** A user with that many memories, and how long it took to import, form and index them. */
export async function userWith(memories: number, rowsPerDay?: number) {
  const user = await newUser();
  for (const [name, content] of Object.entries(NOTES)) await user.call("PUT", `/api/notes/${name}`, content);
  await user.settle();
  const csv = statement(memories, today, rowsPerDay);
  const { ms: importMs } = await timed(() => importRows(user, "Card", csv));
  const formed = await db().memory.count({ where: { userId: user.id } });
  if (formed !== memories) throw new Error(`${memories} rows became ${formed} memories`);
  return { user, importMs };
}

export async function measureAnalysis(user: BenchUser) {
  const embed = (round: number) =>
    embedQuery({ userId: user.id, text: `${productOf(round)} $121 shop.example` });
  const vector = toVectorSql((await embed(-1)).vector);
  const search = () => db().$queryRaw`
    SELECT id FROM "Chunk" WHERE "userId" = ${user.id} ORDER BY embedding <#> (SELECT ${vector}) LIMIT 3`;
  const { figure, ...floors } = await sampleInTurn(
    {
      figure: (round) => analyze(user, round),
      emptyRoute,
      embed: (round) => timed(() => embed(round)),
      vectorQuery: () => timed(search),
    },
    ROUNDS,
  );
  return { ms: p95(figure), floorMs: Object.values(floors).reduce((sum, samples) => sum + p95(samples), 0) };
}

/** The first replay of 1,000 purchases, with as many again before them. */
export async function measureReplay(): Promise<number> {
  const { user } = await userWith(2000, 11);
  const { ms, text } = await user.call("GET", "/api/checkout/replay");
  const { checked, paused } = replaySchema.parse(JSON.parse(text));
  if (checked < 1000 || paused.length === 0)
    throw new Error(`The replay paused ${paused.length} of ${checked} purchases`);
  return ms;
}

/**
 * The slowest of the verdicts asked for a quarter of a second apart. Each is timed from when it was due, since work
 * that blocks the server blocks this loop too.
 */
export async function slowestAnalysisDuring<Result>(user: BenchUser, work: () => Promise<Result>) {
  let isWorking = true;
  const working = work().finally(() => {
    isWorking = false;
  });
  let slowestMs = 0;
  for (let round = 2000; isWorking; round++) {
    const { ms } = await timed(() => setTimeout(GAP_MS).then(() => analyze(user, round)));
    slowestMs = Math.max(slowestMs, ms - GAP_MS);
  }
  return { result: await working, slowestMs };
}

/** Analyses, one after another, for as long as the work takes. */
export async function analyzeDuring(user: BenchUser, work: () => Promise<void>) {
  let isWorking = true;
  const working = work().finally(() => {
    isWorking = false;
  });
  const samples: number[] = [];
  while (isWorking) samples.push((await analyze(user, 1000 + samples.length)).ms);
  await working;
  return { ms: p95(samples), slowestMs: Math.max(...samples) };
}

export const measureAnalysisDuringImport = (user: BenchUser) =>
  analyzeDuring(user, () => importRows(user, "Second", statement(10_000, addDays(today, -3))));

/** The Memories page when nothing has changed, and straight after a change, when no cached total holds. */
export async function measurePage(user: BenchUser) {
  const { id } = await db().memory.findFirstOrThrow({
    where: { userId: user.id },
    orderBy: { date: "desc" },
  });
  async function change(round: number) {
    await user.call("PATCH", `/api/memories/${id}`, JSON.stringify({ pile: round % 2 ? "need" : "want" }));
    await user.settle();
  }
  const open = () => user.openPage("/memories");
  const { changed, unchanged } = await sampleInTurn(
    { change: (round) => timed(() => change(round)), changed: open, unchanged: open },
    20,
  );
  return { ms: percentile(unchanged, 0.5), afterChangeMs: percentile(changed, 0.5) };
}

export async function measureWebhook() {
  const user = await newUser();
  const { inboundAddress } = await user.status();
  const headers = { authorization: `Basic ${btoa(`bench:${config().inbound.secret}`)}` };
  const mailOf = (round: number) => ({
    OriginalRecipient: inboundAddress,
    From: "orders@fern.example",
    Subject: "Your receipt",
    HtmlBody: receiptHtml(round, 100_000),
    Headers: [{ Name: "Message-ID", Value: `<${round}@fern.example>` }],
  });
  await db().$executeRaw`CREATE TABLE bare_mail (raw bytea)`;
  const samples = await sampleInTurn(
    {
      emptyRoute,
      insert: (round) =>
        timed(() => db().$executeRaw`INSERT INTO bare_mail VALUES (${Buffer.from(mailOf(round).HtmlBody)})`),
      figure: (round) =>
        request("/api/inbound/postmark", { method: "POST", headers, body: JSON.stringify(mailOf(round)) }),
      // Each mail is read before the next round, so that the reading slows neither the figure nor its floor.
      reading: () => timed(user.settle),
    },
    ROUNDS,
  );
  await db().$executeRaw`DROP TABLE bare_mail`;
  return { ms: p95(samples.figure), floorMs: p95(samples.emptyRoute) + p95(samples.insert) };
}
