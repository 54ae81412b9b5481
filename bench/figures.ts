import { config } from "@/lib/config";
import { addDays, dayIn } from "@/lib/dates";
import { db } from "@/lib/db";
import { embedQuery } from "@/lib/recall/search";
import { toVectorLiteral } from "@/lib/recall/vector";
import { type BenchUser, newUser, request } from "./client";
import { NOTES, productOf, receiptHtml, statement } from "./data";
import { elapsedMs, percentile, sampleInTurn } from "./timing";

const ROUNDS = 100;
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
export async function userWith(memories: number) {
  const user = await newUser();
  for (const [name, content] of Object.entries(NOTES)) await user.call("PUT", `/api/notes/${name}`, content);
  await user.settle();
  const csv = statement(memories, today);
  const importMs = await elapsedMs(() => importRows(user, "Card", csv));
  const formed = await db().memory.count({ where: { userId: user.id } });
  if (formed !== memories) throw new Error(`${memories} rows became ${formed} memories`);
  return { user, importMs };
}

export async function measureAnalysis(user: BenchUser) {
  const embed = (round: number) =>
    embedQuery({ userId: user.id, text: `${productOf(round)} $121 shop.example` });
  const vector = toVectorLiteral((await embed(-1)).vector);
  const { figure, ...floors } = await sampleInTurn(
    {
      figure: (round) => analyze(user, round),
      emptyRoute,
      embed,
      vectorQuery: () =>
        db()
          .$queryRaw`SELECT id FROM "Chunk" WHERE "userId" = ${user.id} ORDER BY embedding <#> ${vector}::text::vector LIMIT 3`,
    },
    ROUNDS,
  );
  return { ms: p95(figure), floorMs: Object.values(floors).reduce((sum, samples) => sum + p95(samples), 0) };
}

/** Analyses, one after another, for as long as the same user's 10,000 further rows take. */
export async function measureAnalysisDuringImport(user: BenchUser): Promise<number> {
  let isImporting = true;
  const importing = importRows(user, "Second", statement(10_000, addDays(today, -3))).finally(() => {
    isImporting = false;
  });
  const samples: number[] = [];
  while (isImporting) samples.push(await elapsedMs(() => analyze(user, 1000 + samples.length)));
  await importing;
  return p95(samples);
}

export async function measurePage(user: BenchUser): Promise<number> {
  const { page } = await sampleInTurn({ page: () => user.openPage("/memories") }, 30);
  return percentile(page, 0.5);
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
        db().$executeRaw`INSERT INTO bare_mail VALUES (${Buffer.from(mailOf(round).HtmlBody)})`,
      figure: (round) =>
        request("/api/inbound/postmark", { method: "POST", headers, body: JSON.stringify(mailOf(round)) }),
      // Each mail is read before the next round, so that the reading slows neither the figure nor its floor.
      reading: () => user.settle(),
    },
    ROUNDS,
  );
  await db().$executeRaw`DROP TABLE bare_mail`;
  return { ms: p95(samples.figure), floorMs: p95(samples.emptyRoute) + p95(samples.insert) };
}
