import { describe, expect, it, onTestFinished, vi } from "vitest";
import { addDays, dayIn } from "@/lib/base/dates";
import { modelRecord } from "@/lib/features/checkout/model-record";
import { db } from "@/lib/platform/db";
import { call, createUser, json, settle, withModel, withSettings, withToken } from "@/tests/support";
import {
  analyze,
  cartOf,
  daysAgo,
  decision,
  HEADPHONES,
  importReceipt,
  importRows,
  note,
  record,
  summary,
  writeNote,
} from "./support";

const BOSE = { name: "Bose QuietComfort 45 Headphones", price: 279 };
const ANSWER = {
  reasoning: "Budget.md has no limit for this.",
  impulse_score: 0.7,
  intervention_action: "NONE",
  confidence: 0.8,
  memory_update: null,
};

describe("with no model", () => {
  it("cites the thing owned and what is left, and only the caller's", async () => {
    const [user, stranger] = [await createUser(), await createUser()];
    await writeNote(user, "Budget.md", "- Electronics: $300 a month");
    await importReceipt(user, [BOSE]);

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

  it("tells of a thing that the bank shows was refunded as that", async () => {
    const user = await createUser();
    await importReceipt(user, [BOSE]);
    expect((await analyze(user)).reasoning).toContain("already own");
    const today = dayIn("UTC");
    await importRows(user, [
      `${today},BEST BUY 00123,279.00,`,
      `${addDays(today, 1)},BEST BUY 00123,,279.00`,
    ]);
    const { reasoning } = await analyze(user);
    expect(reasoning).toMatch(/Bose QuietComfort.*and returned it/);
    expect(reasoning).not.toContain("already own");
  });

  it("leads with one sentence, and links each fact to its source and its correction", async () => {
    const user = await createUser();
    await writeNote(user, "Budget.md", "- Electronics: $300 a month");
    await importReceipt(user, [BOSE]);
    const [memory] = (await json(user, "GET /api/memories")).items;
    const [rule] = (await json(user, "GET /api/rules")).items;
    const { id, headline, evidence } = await analyze(user);
    expect(headline).toBe("This would put you $328.99 over your Electronics limit.");
    expect(evidence).toMatchObject([
      { link: `/notes?rule=${rule.id}`, fixLink: `/notes?rule=${rule.id}` },
      { link: `/memories?memory=${memory.id}`, fixLink: `/purchases?purchase=${memory.purchaseId}` },
    ]);
    expect(await decision(user, id)).toMatchObject({ headline, evidence, engine: "built-in" });
  });

  it("guesses by the embedder when no word of the title is known, and does not pause on that", async () => {
    const user = await createUser();
    await writeNote(user, "Budget.md", "- Pets: $20");
    const analysis = await analyze(user, { product: "Gerbil habitat", cost: 59.99 });
    expect(analysis.intervention_action).toBe("NONE");
    expect(analysis.evidence).toMatchObject([{ text: expect.stringContaining("Pets limit"), isGuess: true }]);
  });

  it("gives the membership number on the hotel's site", async () => {
    const user = await createUser();
    await db().membership.create({
      data: {
        userId: user.id,
        brand: "Hilton",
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
    await analyze(user, { prepare: true });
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

  it("sends the month's spending, and shows no guess that the model rejects", async () => {
    const user = await createUser();
    await writeNote(user, "Budget.md", "- Pets: $20");
    await importRows(user, [`${daysAgo(0)},DOORDASH*ORDER,31.50,`]);
    let wrong: number[] = [];
    const model = await withModel(() => ({ json: { ...ANSWER, wrong_guesses: wrong } }));
    const guessesShown = async () =>
      (await analyze(user, { product: "Gerbil habitat", cost: 59.99 })).evidence.filter(
        ({ isGuess }) => isGuess,
      );

    expect(await guessesShown()).toHaveLength(1);
    const prompt = JSON.parse(model.requests.at(-1).prompt);
    expect(prompt).toMatchObject({
      spentThisMonth: ["Dining: $31.50"],
      guesses: [expect.stringMatching(/^1\) .*Pets limit/)],
    });
    expect(prompt.evidence.join()).not.toContain("Pets limit");
    wrong = [1];
    expect(await guessesShown()).toEqual([]);
  });

  it("starts on a purchase before the click, and records only the click", async () => {
    let finish = () => {};
    const mayAnswer = new Promise<void>((resolve) => {
      finish = resolve;
    });
    const model = await withModel(() => mayAnswer.then(() => ({ json: ANSWER })));
    const user = await createUser();
    for (const _ of [1, 2])
      expect(await analyze(user, { prepare: true })).toMatchObject({ id: "", engine: "built-in" });
    expect((await json(user, "GET /api/decisions")).items).toEqual([]);

    const click = { p_impulse_fast: 0.6, deadline_ms: 0, fallback: "built-in" };
    expect(await analyze(user, click)).toMatchObject({ engine: "built-in" });
    finish();
    const { id, engine, headline } = await analyze(user, { ...click, deadline_ms: 60_000 });
    expect([headline, model.requests.length]).toEqual([ANSWER.reasoning, 1]);
    expect(engine).not.toBe("built-in");
    expect(await decision(user, id)).toMatchObject({ engine });
  });

  it("uses a prepared answer for no other user, price or notes", async () => {
    const model = await withModel(() => ({ json: ANSWER }));
    const user = await createUser();
    await analyze(user, { prepare: true });
    await vi.waitFor(() => expect(model.requests).toHaveLength(1), 10_000);
    await analyze(await createUser());
    await analyze(user, { cost: 3499.9 });
    await writeNote(user, "Budget.md", "- Electronics: $300 a month");
    await analyze(user);
    expect(model.requests.filter(({ prompt }) => prompt.includes("behaviouralScore"))).toHaveLength(4);
  });

  it("does not ask about a cart that is all let through", async () => {
    const model = await withModel(() => ({ json: ANSWER }));
    const analysis = await analyze(await createUser(), cartOf({ ...BOSE, isPassed: true }));
    expect([analysis.intervention_action, model.requests]).toEqual(["NONE", []]);
  });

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

describe("learning", () => {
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

  it.each([
    ["deleted", ""],
    ["reworded", "- I think twice about clothes"],
  ])("does not write again what the user %s, even after the habit lapses", async (_, replacement) => {
    const user = await createUser();
    const choose = async (outcome: string, ...products: string[]) => {
      for (const product of products) await record(user, (await analyze(user, { product })).id, outcome);
      await settle(user);
      return note(user, "Behavior.md");
    };
    const learnt = await choose("skipped", "Wool sweater", "Leather boots", "Silk dress");
    const edited = learnt.replace(/^- Skipped 3 of the last 3 Clothing.*/m, replacement);
    expect(edited).not.toBe(learnt);
    await writeNote(user, "Behavior.md", edited);
    for (const { id } of (await json(user, "GET /api/decisions")).items) await record(user, id, null);
    await settle(user);
    expect(await choose("skipped", "Linen shirt", "Denim jeans", "Rain jacket", "Silk scarf")).toBe(edited);
  });

  it("sees no habit in everyday orders that passed in silence", async () => {
    const user = await createUser();
    for (const product of ["Whole milk", "Brown rice", "Free-range eggs"])
      await record(user, (await analyze(user, { product, cost: 5 })).id, "bought");
    await settle(user);
    expect(await note(user, "Behavior.md")).not.toContain("Went ahead");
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
