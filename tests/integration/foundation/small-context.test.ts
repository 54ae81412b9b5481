import { describe, expect, test } from "vitest";
import { brandsOfKinds } from "@/lib/catalog/loyalty/programs";
import { readWithEngine } from "@/lib/features/purchases/read-with-engine";
import { generateStructured } from "@/lib/platform/ai/generate";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { answerSchema } from "@/lib/readers/receipt/model/prompt";
import { callTool, idsShown } from "@/tests/fixtures/cards/agent";
import { paragraphs, SENDERS } from "@/tests/fixtures/cards/mail";
import { LAMP_ANSWER } from "@/tests/fixtures/purchases/answer";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { SCRIPT_SAMPLES } from "@/tests/fixtures/script-samples";
import type { ModelRequest } from "@/tests/stand-ins/model";
import { call, createUser, json, settle, withModel } from "@/tests/support";
import { cardsOf, scan, userWith } from "../cards/helpers";
import { addReceipt, importRows, memoriesOf } from "../memories/support";

const sample = (script: string) => SCRIPT_SAMPLES.find(([name]) => name === script)?.[2] ?? "";
const JAPANESE = sample("Japanese");

const FAST_EMBEDDER = { KEEPSAKE_EMBEDDING_MODEL: "stand-in" };

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

function expectAllFit({ requests }: { requests: ModelRequest[] }) {
  expect(requests.length).toBeGreaterThan(0);
  expect(requests.map(({ isTruncated }) => isTruncated)).not.toContain(true);
}

test("the stand-in loses the instructions of a prompt that is too long, as Ollama does", async () => {
  const model = await withModel(() => ({ json: LAMP_ANSWER }));
  const call = { userId: null, purpose: "test", instructions: "Read it.", schema: answerSchema };
  await generateStructured({ ...call, prompt: JAPANESE.repeat(100) });
  expect(model.requests).toMatchObject([{ isTruncated: true, instructions: "" }]);
});

describe("a receipt", () => {
  /** A model that lists every item that it is shown. */
  function listItems({ prompt }: ModelRequest) {
    const items = [...prompt.matchAll(/\\n([^|\\]+) \| \$2\.00/g)].map(([, name]) => ({
      ...LAMP_ANSWER.items[0],
      name,
      unitPrice: "2.00",
      lineTotal: "2.00",
      color: null,
    }));
    return { json: { ...LAMP_ANSWER, total: "987.65", items } };
  }

  async function read(name: string, count: number, totalLabel = "Total") {
    const items = times(count, (index) => `${name} ${index} | $2.00`);
    const rows = ["Thanks for your order!", ...items, `${totalLabel} | $987.65`].join("\n");
    const message = await parseMessage(makeMail({ rows }));
    return (await readWithEngine(message, { userId: null, currency: "USD", timeZone: "UTC" })).outcome;
  }

  test.each(SCRIPT_SAMPLES)(
    "in %s keeps its total and room for its items, and says that it was cut",
    async (_, __, text) => {
      const model = await withModel(listItems);
      const name =
        text
          .replace(/[^\p{L}\p{M} ]/gu, "")
          .slice(0, 40)
          .trim() || text;
      const reading = await read(name, 150, "ჯამი");
      expectAllFit(model);
      expect(model.requests[0].prompt).toContain("$987.65");
      expect(reading).toMatchObject({ total: "987.65", doubt: expect.stringContaining("too long") });
    },
  );

  test("of twenty items is read whole", async () => {
    const model = await withModel(listItems);
    expect(await read("Brass hook with screws", 20)).toMatchObject({ doubt: null, items: { length: 20 } });
    expectAllFit(model);
  });

  test.each([
    ["openai", {}],
    ["compatible", { KEEPSAKE_MODEL_CONTEXT_TOKENS: "16384" }],
  ] as const)("of a hundred items is read whole by %s with %j", async (provider, settings) => {
    const model = await withModel(listItems, provider, settings);
    model.setup.context = 16_384;
    expect(await read("Brass hook with screws", 100)).toMatchObject({ doubt: null, items: { length: 100 } });
  });
});

describe("memories", () => {
  function answer({ fields, prompt }: ModelRequest) {
    if (fields.includes("charge")) return { json: { charge: null } };
    const word = ({ number, merchant }) => ({
      number,
      description: `Something nice from ${merchant}`,
      category: "gifts",
    });
    return { json: { memories: JSON.parse(prompt).map(word) } };
  }

  test("are all worded, from long bank texts and from a long receipt", async () => {
    const model = await withModel(answer, "compatible", FAST_EMBEDDER);
    const user = await createUser();
    const prose = JAPANESE.repeat(30);
    await addReceipt(user, ["2026-01-14", "Fernwood", 2500, ...times(20, () => prose)], {
      description: prose,
      emailContext: prose,
    });
    await importRows(
      user,
      [..."abcdefghijklmnopqrst"].map((letter) => `2026-03-14,Quill${letter} ${JAPANESE.repeat(3)},-4.50`),
    );
    expect(await settle(user)).toMatchObject({ failed: 0 });
    expectAllFit(model);
    expect(model.requests.flatMap(({ prompt }) => JSON.parse(prompt))).toHaveLength(21);
    expect(await memoriesOf(user)).toHaveLength(21);
  });

  test("put every doubtful charge to the model", async () => {
    const model = await withModel(answer, "compatible", FAST_EMBEDDER);
    const user = await createUser();
    await importRows(
      user,
      times(16, (index) => `2026-03-15,PAYPAL INST XFER ${index} ${"★☆".repeat(90)},-25.00`),
    );
    await addReceipt(user, ["2026-03-14", "Fernwood", 2500]);
    await settle(user);
    expectAllFit(model);
    const match = model.requests.find(({ fields }) => fields.includes("charge"));
    expect(JSON.parse(match.prompt).charges).toHaveLength(16);
  });
});

test("checkout keeps the purchase and its evidence when the notes are long", async () => {
  const verdict = {
    reasoning: "It breaks a rule in Goals.md.",
    impulse_score: 0.7,
    intervention_action: "COOLDOWN",
    confidence: 0.8,
    memory_update: null,
  };
  const ban = { kind: "ban", subject: ["headphones"], except: [], cues: [], terms: "" };
  const rule = { line: 1, ...ban, name: null, amount: null, period: null, aim: null, account: null };
  const model = await withModel(
    ({ fields }) => ({ json: fields.includes("rules") ? { rules: [rule] } : verdict }),
    "compatible",
    FAST_EMBEDDER,
  );
  const user = await createUser();
  const content = times(30, (index) => `- No more headphones ${JAPANESE.repeat(4)} ${index}`).join("\n");
  await call(user, "PUT /api/notes/Goals.md", content, { "content-type": "text/markdown" });
  await settle(user);
  const product = `Sony headphones ${JAPANESE.repeat(6)}`;
  const request = { product, cost: 349.99, website: "shop.example", system_hour: 23, p_impulse_fast: 0.2 };
  expect(await json(user, "POST /api/analyze", request)).toMatchObject({ reasoning: verdict.reasoning });
  expectAllFit(model);
  const { purchase, evidence } = JSON.parse(model.requests.at(-1).prompt);
  expect(purchase.product).toContain("Sony headphones");
  expect(evidence.join()).toContain("No more headphones");
});

describe("the hotel scan", () => {
  const filler = times(20, () => JAPANESE.repeat(2));
  const mails = times(20, (index) => ({
    from: SENDERS.Hilton,
    subject: `${JAPANESE} ${index}`,
    body: paragraphs(...filler, index === 8 ? "会員番号：604 118 273" : "", ...filler),
    daysAgo: index,
  }));

  function expectTaskInEveryTurn(model: { requests: ModelRequest[] }) {
    expectAllFit(model);
    for (const { prompt } of model.requests) expect(prompt).toMatch(/^Find my memberships.*## Hilton/s);
  }

  /** A model with no memory: it reads what it is shown and has not read, and reports a number that it sees. */
  const readInTurns = (readsPerTurn: number) => (request: ModelRequest) => {
    const calls = request.body.messages.flatMap(({ tool_calls = [] }) =>
      tool_calls.map((call) => call.function),
    );
    const seen = request.toolResults.findIndex((result) => result.includes("604 118 273"));
    if (seen >= 0) {
      const sourceEmailId = JSON.parse(calls[seen].arguments).emailId;
      const claim = {
        membershipNumber: "604 118 273",
        tier: null,
        confidence: 99,
        sourceEmailId,
      };
      return callTool("finalResult", { memberships: [claim] });
    }
    const unread = idsShown(request).filter((id) => !JSON.stringify(calls).includes(id));
    if (unread.length === 0) return callTool("searchGmail", { query: "from:hilton.com" });
    return {
      toolCalls: unread.slice(0, readsPerTurn).map((emailId) => ({ name: "readEmail", input: { emailId } })),
    };
  };

  test.each([1, 10])(
    "finds a number deep in the ninth long mail, reading %i a turn",
    async (readsPerTurn) => {
      const user = await userWith(mails);
      const model = await withModel(readInTurns(readsPerTurn));
      expect(await scan(user)).toMatchObject({ status: "done" });
      expectTaskInEveryTurn(model);
      expect(await cardsOf(user)).toMatchObject([{ membershipNumber: "604118273" }]);
    },
  );

  test("fits when a model spends every brand's queries at once, with long queries and bad calls", async () => {
    const user = await userWith(mails);
    const search = (brand: string, turn: number) => ({
      name: "searchGmail",
      input: { query: `${brand} -"${sample("Chinese").repeat(3)} ${turn}"` },
    });
    const model = await withModel(() => {
      const searches = brandsOfKinds(["hotel"]).map((brand) => search(brand, model.requests.length));
      return { toolCalls: [...searches, ...times(30, (id) => ({ name: "readEmail", input: { id } }))] };
    });
    expect(await scan(user, { query: `from:hilton.com -"${JAPANESE.repeat(3)}"` })).toMatchObject({
      status: "done",
    });
    expect(model.requests.length).toBeGreaterThan(4);
    expectTaskInEveryTurn(model);
  });
});
