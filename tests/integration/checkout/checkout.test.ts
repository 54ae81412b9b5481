import { describe, expect, it, onTestFinished, vi } from "vitest";
import { addDays, dayIn, toDbDate } from "@/lib/base/dates";
import { analysisSchema, summarySchema } from "@/lib/features/checkout/contract";
import { modelRecord } from "@/lib/features/checkout/model-record";
import { db } from "@/lib/platform/db";
import {
  call,
  createUser,
  json,
  settle,
  type TestUser,
  withModel,
  withSettings,
  withToken,
} from "@/tests/support";

const HEADPHONES = {
  p_impulse_fast: 0.2,
  product: "Sony WH-1000XM5 Headphones",
  cost: 349.99,
  website: "amazon.com",
  hour: 14,
};
const ANSWER = {
  reasoning: "Budget.md has no limit for this.",
  impulse_score: 0.7,
  intervention_action: "NONE",
  confidence: 0.8,
  memory_update: null,
};

const analyze = async (user: TestUser, changes = {}) =>
  analysisSchema.parse(await json(user, "POST /api/analyze", { ...HEADPHONES, ...changes }));
const summary = async (user: TestUser) => summarySchema.parse(await json(user, "GET /api/checkout/summary"));
const record = (user: TestUser, id: string, outcome: string | null) =>
  json(user, `POST /api/decisions/${id}`, { outcome });
const note = async (user: TestUser, name: string) => (await call(user, `GET /api/notes/${name}`)).text();
const writeNote = (user: TestUser, name: string, text: string) =>
  call(user, `PUT /api/notes/${name}`, text, { "content-type": "text/markdown" });

async function importFile(user: TestUser, name: string, content: string) {
  await json(user, `POST /api/import?name=${name}`, content);
  expect(await settle(user)).toMatchObject({ failed: 0 });
}

function importReceipt(user: TestUser, item: string, price: string, date = new Date()) {
  const mail = [
    "From: Best Buy <orders@bestbuy.example>",
    "Subject: Your Best Buy receipt",
    `Date: ${date.toUTCString()}`,
    "",
    `Thanks for your order.\n\n1 x ${item}    $${price}\n\nSubtotal: $${price}\nOrder total: $${price}`,
  ];
  return importFile(user, "receipt.eml", mail.join("\r\n"));
}

const importRows = (user: TestUser, rows: string[]) =>
  importFile(user, "card.csv", ["Date,Description,Debit,Credit", ...rows].join("\n"));

describe("with no model", () => {
  it("cites the thing owned and what is left, and only the caller's", async () => {
    const [user, stranger] = [await createUser(), await createUser()];
    await writeNote(user, "Budget.md", "- Electronics: $300 a month");
    await importReceipt(user, "Bose QuietComfort 45 Headphones", "279.00");

    const analysis = await analyze(user);
    expect(analysis).toMatchObject({
      engine: "built-in",
      intervention_action: "COOLDOWN",
      memory_update: null,
    });
    expect(analysis.reasoning).toMatch(/Budget\.md has \$21 left.*Bose QuietComfort 45 Headphones.*\$279/);
    expect(analysis.evidence.map(({ kind }) => kind)).toEqual(["budget", "purchase"]);
    expect((await summary(user)).limits).toMatchObject([
      { name: "Electronics", spent: "279.00", left: "21.00" },
    ]);
    expect(JSON.stringify(await analyze(stranger))).not.toMatch(/Bose|\$21/);
  });

  it("forgets a thing that the bank shows was refunded", async () => {
    const user = await createUser();
    await importReceipt(user, "Bose QuietComfort 45 Headphones", "279.00");
    expect((await analyze(user)).reasoning).toContain("already own");
    const today = dayIn("UTC");
    await importRows(user, [
      `${today},BEST BUY 00123,279.00,`,
      `${addDays(today, 1)},BEST BUY 00123,,279.00`,
    ]);
    expect((await analyze(user)).reasoning).not.toContain("already own");
  });

  it("asks the embedder when no word of the title is known", async () => {
    const user = await createUser();
    await writeNote(user, "Budget.md", "- Pets: $20");
    const analysis = await analyze(user, { product: "Gerbil habitat", cost: 59.99 });
    expect(analysis.reasoning).toContain("Pets limit");
  });

  it("gives the membership number on the hotel's site", async () => {
    const user = await createUser();
    await db().membership.create({
      data: {
        userId: user.id,
        hotelBrand: "Hilton",
        membershipNumber: "123456789",
        status: "confirmed",
        confidence: 100,
      },
    });
    const { evidence } = await analyze(user, {
      product: "King room",
      website: "https://www.hilton.com/en/book/",
    });
    expect(evidence).toContainEqual(
      expect.objectContaining({
        kind: "membership",
        text: expect.stringContaining("123456789"),
        link: "/cards",
      }),
    );
  });

  it("takes any title, and links only to web pages", async () => {
    const user = await createUser();
    const { id } = await analyze(user, {
      product: `a\u0000b\ud800${"x".repeat(9000)}`,
      website: "",
      url: "javascript:void(0)",
    });
    expect(await json(user, `GET /api/decisions/${id}`)).toMatchObject({
      product: expect.stringMatching(/^a.{1,3}x{490,498}$/),
      url: null,
    });
  });
});

describe("access", () => {
  it("answers bad input as ImpulseGuard does", async () => {
    const response = await call(await createUser(), "POST /api/analyze", {
      ...HEADPHONES,
      p_impulse_fast: 1.5,
      cost: -1,
    });
    expect(response.status).toBe(422);
    expect((await response.json()).detail.map(({ loc }) => loc)).toEqual([
      ["body", "p_impulse_fast"],
      ["body", "cost"],
    ]);
  });

  it("needs a token, and limits each user's rate", async () => {
    withSettings({ KEEPSAKE_RATE_LIMIT: "1" });
    const user = await createUser();
    expect((await call(null, "POST /api/analyze", HEADPHONES)).status).toBe(401);
    await analyze(await withToken(user.id, "extension"));
    const refused = await call(user, "POST /api/analyze", HEADPHONES);
    expect([refused.status, Number(refused.headers.get("retry-after")) > 0]).toEqual([429, true]);
    await analyze(await createUser());
  });

  it("shows a stranger's decision as missing", async () => {
    const [{ id }, stranger] = [await analyze(await createUser()), await createUser()];
    expect((await call(stranger, `POST /api/decisions/${id}`, { outcome: "bought" })).status).toBe(404);
    expect((await call(stranger, `DELETE /api/decisions/${id}`)).status).toBe(404);
    expect((await json(stranger, "GET /api/decisions")).items).toEqual([]);
  });
});

describe("with a model", () => {
  it.each(["compatible", "openai", "vertex"] as const)(
    "lets %s judge, and reads the action off its score",
    async (provider) => {
      const model = await withModel(() => ({ json: ANSWER }), provider);
      const user = await createUser();
      await writeNote(user, "Goals.md", "- No more audio gear this year");
      await settle(user);
      expect(await analyze(user)).toMatchObject({
        impulse_score: 0.7,
        intervention_action: "COOLDOWN",
        reasoning: ANSWER.reasoning,
      });
      expect(JSON.parse(model.requests[0].prompt).notes["Goals.md"]).toContain("audio gear");
    },
  );

  it("writes a memory_update once, to the note that its words point to", async () => {
    await withModel(() => ({
      json: { ...ANSWER, memory_update: "Often looks at things beyond the budget." },
    }));
    const user = await createUser();
    for (const _ of [1, 2]) expect((await analyze(user)).memory_update).toContain("beyond the budget");
    await settle(user);
    expect((await note(user, "Budget.md")).match(/beyond the budget/g)).toHaveLength(1);
  });

  it("gives the documented fallback, or the built-in verdict, and counts the misses", async () => {
    let reply = () => Promise.resolve({ status: 500 });
    await withModel(() => reply());
    const user = await createUser();
    expect(await analyze(user, { p_impulse_fast: 0.912, deadline_ms: 999 })).toMatchObject({
      impulse_score: 0.912,
      confidence: 0.3,
      intervention_action: "NONE",
      memory_update: null,
      reasoning: expect.stringMatching(/^Fast Brain analysis only\. Slow Brain unavailable: (?!.*sk-)\w/),
    });
    reply = () => new Promise(() => {});
    const late = await analyze(user, { deadline_ms: 200, fallback: "built-in" });
    expect(late).toMatchObject({ engine: "built-in", intervention_action: "MIRROR" });
    const { asked, late: missed, failed } = await modelRecord(user.id);
    expect([asked, missed + failed, missed > 0]).toEqual([2, 2, true]);
  });

  it("goes on with lower confidence when retrieval fails", async () => {
    const model = await withModel(() => ({ json: ANSWER }), "openai", { KEEPSAKE_EMBEDDING_MODEL: "" });
    const { fetch } = globalThis;
    const broken = vi
      .spyOn(globalThis, "fetch")
      .mockImplementation((url, init) =>
        String(url).endsWith("/embeddings")
          ? Promise.resolve(new Response("{}", { status: 400 }))
          : fetch(url, init),
      );
    onTestFinished(() => broken.mockRestore());
    expect(await analyze(await createUser())).toMatchObject({ impulse_score: 0.7, confidence: 0.56 });
    expect(model.embedded).toEqual([]);
  });
});

describe("outcomes", () => {
  it("counts a thing skipped twice once, until its receipt arrives", async () => {
    const user = await createUser();
    const ids = [(await analyze(user)).id, (await analyze(user)).id];
    for (const id of ids) await record(user, id, "skipped");
    await importReceipt(user, "Sony WH-1000XM5 Headphones", "349.99", toDbDate(addDays(dayIn("UTC"), -40)));
    expect((await summary(user)).notSpent).toEqual([{ amount: "349.99", currency: "USD", count: 1 }]);

    await importReceipt(user, "Sony WH-1000XM5 Headphones", "298.00");
    expect((await summary(user)).notSpent).toEqual([]);
    expect(await json(user, `GET /api/decisions/${ids[1]}`)).toMatchObject({
      outcome: "bought",
      purchaseId: expect.any(String),
    });

    await record(user, ids[1], "skipped");
    await settle(user);
    expect(await json(user, `GET /api/decisions/${ids[1]}`)).toMatchObject({
      outcome: "skipped",
      purchaseId: null,
    });
  });

  it("brings a parked item back after 25 hours", async () => {
    const user = await createUser();
    const { id } = await analyze(user);
    await record(user, id, "parked");
    const dueAfter = async (hours: number) => {
      await db().decisionLine.updateMany({
        where: { decisionId: id },
        data: { decidedAt: new Date(Date.now() - hours * 3_600_000) },
      });
      return (await summary(user)).parked.map(({ due }) => due);
    };
    expect([await dueAfter(24.9), await dueAfter(25)]).toEqual([[false], [true]]);
    expect(await record(user, id, "parked")).toMatchObject({ due: false });

    await record(user, (await analyze(user)).id, "skipped");
    expect((await summary(user)).parked).toEqual([]);
  });

  it("learns from outcomes and not from looks, and forgets what stops being true", async () => {
    const user = await createUser();
    const ids = [];
    for (const product of ["Wool sweater", "Leather boots", "Silk dress"])
      ids.push((await analyze(user, { product })).id);
    await settle(user);
    expect(await note(user, "Behavior.md")).not.toContain("Clothing");
    for (const id of ids) await record(user, id, "skipped");
    await settle(user);
    expect(await note(user, "Behavior.md")).toContain("Skipped 3 of the last 3 Clothing purchases");
    await record(user, ids[0], "bought");
    await settle(user);
    expect(await note(user, "Behavior.md")).not.toContain("Clothing");
  });

  it("learns from sorting, and tells it at checkout", async () => {
    const user = await createUser();
    await importRows(
      user,
      [1, 2, 3].map((n) => `${addDays(dayIn("UTC"), -n)},DOORDASH*ORDER,3${n}.50,`),
    );
    for (const { id } of (await json(user, "GET /api/memories")).items)
      await json(user, `PATCH /api/memories/${id}`, { pile: "cut" });
    await settle(user);
    expect(await note(user, "Behavior.md")).toContain("Sorted 3 of 3 Dining purchases into Cut.");
    const analysis = await analyze(user, { product: "Pad see ew", cost: 30, website: "doordash.com" });
    expect(analysis.reasoning).toContain("3 of 3 similar purchases into Cut");
  });
});
