import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { dayIn } from "@/lib/base/dates";
import { sha256 } from "@/lib/platform/config/crypto";
import { connection } from "@/lib/platform/db/connection";
import { migrate } from "@/lib/platform/db/migrate";
import { createUser, json, owner, settle, type TestUser } from "@/tests/support";
import { analyze, record, summary } from "./support";

const RELEASE = "tests/fixtures/releases/0.1.0";
const lines = String(gunzipSync(readFileSync(`${RELEASE}/archive.jsonl.gz`)))
  .trimEnd()
  .split("\n")
  .slice(0, -1);
const { timeZone } = JSON.parse(lines[0] ?? "").preferences;
const isDecision = (line: string) => line.startsWith('{"table":"Decision"');
const released = JSON.parse(lines.find(isDecision) ?? "").row;

const CART = "Wool coat, Desk lamp, Cedar candle and 2 more";
const ROWS = [
  { product: "Sony WH-1000XM5 Headphones", amountMinor: 35_000, outcome: "skipped" },
  { product: "Sony WH-1000XM5 Headphones", amountMinor: 33_000, outcome: "skipped" },
  { product: CART, amountMinor: 64_500, outcome: "parked", url: "https://shop.example/" },
  { product: "Copper kettle", amountMinor: 6400, outcome: "bought" },
  { product: "Desk lamp", amountMinor: 2500, outcome: null },
].map((row, index) => ({
  ...released,
  ...row,
  id: `01a2add1-52f3-7637-9a3${index}-2ccaadeb83d8`,
  productKey: sha256(row.product),
  date: dayIn(timeZone),
  // What was parked is due by now. A skip counts only in its own month, which yesterday may not be.
  decidedAt:
    row.outcome &&
    new Date(Date.now() - (row.outcome === "parked" ? 26 * 3_600_000 : 1000) + index).toISOString(),
}));

async function expectDecisionsWhole(user: TestUser): Promise<void> {
  const { items } = await json(user, "GET /api/decisions");
  expect(items.toReversed()).toMatchObject(
    ROWS.map(({ product, outcome, url, reasoning, evidence }) => ({
      product,
      outcome,
      url,
      reasoning,
      evidence,
      headline: reasoning,
      lines: [{ name: product, outcome }],
    })),
  );
  expect(await summary(user)).toMatchObject({
    notSpent: [{ amount: "330.00", count: 1 }],
    parked: [{ product: CART, amount: "645.00", due: true }],
  });

  // One line of an old cart is not all of it, but an old skip is still the same thing.
  await record(
    user,
    (await analyze(user, { product: "Wool coat", cost: 400, website: "shop.example" })).id,
    "bought",
  );
  await record(user, (await analyze(user)).id, "bought");
  expect(await summary(user)).toMatchObject({ notSpent: [], parked: [{ product: CART }] });
  await settle(user);
}

it("opens the decisions of 0.1.0 from an archive", async () => {
  const rows = ROWS.map((row) => JSON.stringify({ table: "Decision", row }));
  const text = `${lines.flatMap((line) => (isDecision(line) ? rows : line)).join("\n")}\n`;
  const user = await createUser();
  await json(user, "POST /api/archive", gzipSync(`${text}${JSON.stringify({ seal: sha256(text) })}\n`));
  await settle(user);
  await expectDecisionsWhole(user);
});

it("opens the decisions of 0.1.0 in its database", async () => {
  const rows = JSON.stringify(ROWS.map((row) => ({ ...row, userId: "owner", isSample: false })));
  await connection().inTransaction(async (session) => {
    await session.exec(
      `DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${readFileSync(`${RELEASE}/database.sql`)}`,
    );
    await session.exec(`DELETE FROM "Decision";
      INSERT INTO "Decision" SELECT * FROM jsonb_populate_recordset(NULL::"Decision", $rows$${rows}$rows$)`);
  });
  await migrate(connection());
  await expectDecisionsWhole(await owner());
});
