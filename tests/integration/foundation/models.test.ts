import { readFileSync, writeFileSync } from "node:fs";
import { tool } from "ai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { engineName, isPaidModel } from "@/lib/platform/ai/engine";
import { generateStructured, generateTurn } from "@/lib/platform/ai/generate";
import { probeCompatibleServer } from "@/lib/platform/ai/probe";
import { usageToday } from "@/lib/platform/ai/usage";
import { isWorkPaused } from "@/lib/platform/jobs/paused";
import { bundledEmbedder } from "@/lib/platform/recall/bundled";
import { currentEmbedder } from "@/lib/platform/recall/embedder";
import { API_KEY } from "@/tests/stand-ins/model";
import { createUser, withModel, withSettings } from "@/tests/support";

const ask = (userId, extra = {}) =>
  generateStructured({
    userId,
    purpose: "test",
    instructions: "Name the shop.",
    prompt: "A receipt",
    schema: z.object({ shop: z.string().nullable() }),
    ...extra,
  });

const shop = () => ({ json: { shop: "Fern & Co" } });

describe.each([
  ["openai", "responses", "gpt-6-luna"],
  ["vertex", "vertex", "gemini-3.8-flash"],
  ["compatible", "chat", "stand-in-model"],
])("%s", (provider, api, engine) => {
  test("gives structured output, and is metered", async () => {
    const model = await withModel(shop, provider);
    const { id } = await createUser();
    expect(await ask(id)).toEqual({ shop: "Fern & Co" });
    expect(model.requests).toMatchObject([
      { api, instructions: expect.stringMatching(/^Name the shop\./), prompt: "A receipt", fields: ["shop"] },
    ]);
    expect(engineName()).toBe(engine);
    expect(isPaidModel()).toBe(provider !== "compatible");
    expect((await usageToday(id)).tokens).toBe(120);
  });

  test("takes back a tool call that was stored as JSON", async () => {
    await withModel(
      ({ toolResults }) =>
        toolResults.length > 0
          ? { text: toolResults[0] }
          : { toolCalls: [{ name: "look", input: { at: "mail" } }] },
      provider,
    );
    const tools = { look: tool({ inputSchema: z.object({ at: z.string() }) }) };
    const turn = (messages) =>
      generateTurn({ userId: null, purpose: "test", instructions: "Look.", messages, tools });
    const opening = { role: "user", content: "Go" };
    const { responseMessages, toolCalls } = await turn([opening]);
    const { toolCallId, toolName } = toolCalls[0];
    const result = {
      role: "tool",
      content: [{ type: "tool-result", toolCallId, toolName, output: { type: "text", value: "seen" } }],
    };
    expect((await turn([opening, ...JSON.parse(JSON.stringify(responseMessages)), result])).text).toBe(
      "seen",
    );
  });
});

test("OpenAI is asked for the lowest effort, and not to keep the request", async () => {
  const model = await withModel(shop, "openai");
  await ask(null);
  expect(model.requests[0].body).toMatchObject({ store: false, reasoning: { effort: "none" } });
});

test.each([
  [{ status: 401 }, "The model's provider refused the key.", undefined],
  [{ status: 429 }, "The model's provider is limiting requests.", 600],
  [{ status: 500 }, "The model's server answered with error 500.", 600],
  [{ text: "Sure! Here you go" }, "The model's answer was not in the form that was asked for.", undefined],
])("%j is reported by its cause, without the provider's words", async (reply, message, retryAfterSeconds) => {
  await withModel(() => reply);
  await expect(ask(null)).rejects.toMatchObject({ code: "unavailable", message, retryAfterSeconds });
});

test("an unusable answer is still metered", async () => {
  await withModel(() => ({ json: { shop: 7 } }));
  const { id } = await createUser();
  await expect(ask(id)).rejects.toThrow(/not in the form/);
  expect((await usageToday(id)).tokens).toBe(120);
});

test("a model that never answers is given up on", async () => {
  await withModel(() => new Promise(() => {}), "compatible", { KEEPSAKE_MODEL_TIMEOUT_SECONDS: "1" });
  await expect(ask(null)).rejects.toThrow("The model did not answer in time.");
});

test("a billing error pauses the work", async () => {
  await withModel(() => ({ status: 429, type: "insufficient_quota" }), "openai");
  const error = await ask(null).catch((thrown) => thrown);
  expect(isWorkPaused(error)).toBe(true);
  expect(error.message).toMatch(/out of credit/);
});

test("the daily cap pauses one user's work before the call, and nobody else's", async () => {
  const model = await withModel(shop, "compatible", { KEEPSAKE_DAILY_TOKENS: "100" });
  const [spender, other] = [await createUser(), await createUser()];
  await ask(spender.id);
  expect(isWorkPaused(await ask(spender.id).catch((thrown) => thrown))).toBe(true);
  await ask(other.id);
  expect(model.requests).toHaveLength(2);
});

test("a compatible server is checked for being there and having the model", async () => {
  await withModel(shop);
  expect(await probeCompatibleServer()).toBeNull();
  withSettings({ KEEPSAKE_MODEL: "another" });
  expect(await probeCompatibleServer()).toMatch(/does not list another/);
  withSettings({ OPENAI_BASE_URL: "http://127.0.0.1:1/v1" });
  expect(await probeCompatibleServer()).toMatch(/cannot be reached/);
});

describe("a compatible server", () => {
  const optionsOf = ({ body }) => ["reasoning_effort", "temperature"].filter((name) => name in body);

  test("is shown the schema, and asked for no thinking and no randomness", async () => {
    const model = await withModel(() => ({ json: { kind: "sale", days: [] } }));
    const days = z.array(z.object({ day: z.string().nullable().describe("YYYY-MM-DD") }));
    await ask(null, { schema: z.object({ kind: z.enum(["sale", "refund"]), days }) });
    const [{ instructions, body }] = model.requests;
    expect(instructions).toContain('{kind: "sale"|"refund", days: [{day: string|null (YYYY-MM-DD)}, ...]}');
    expect(body).toMatchObject({ reasoning_effort: "none", temperature: 0 });
  });

  test.each([
    ["reasoning_effort", 400, "temperature"],
    ["reasoning_effort", 500, "temperature"],
    ["temperature", 422, "reasoning_effort"],
  ])("that rejects %s with %i still answers, and is not sent it again", async (field, status, other) => {
    const model = await withModel(({ body }) =>
      field in body ? { status, message: `Unsupported parameter: ${field}` } : shop(),
    );
    expect([await ask(null), await ask(null)]).toEqual([shop().json, shop().json]);
    expect(model.requests.slice(1).map(optionsOf)).toEqual([[other], [other]]);
  });

  test("that rejects both without saying which still answers", async () => {
    await withModel((request) => (optionsOf(request).length > 0 ? { status: 400 } : shop()));
    expect(await ask(null)).toEqual(shop().json);
  });

  test("keeps getting both after a refusal that had another cause", async () => {
    const model = await withModel(() => (model.requests.length === 1 ? { status: 400 } : shop()));
    await ask(null);
    await ask(null);
    expect(optionsOf(model.requests.at(-1))).toHaveLength(2);
  });

  test("says so when its context is smaller than the setting", async () => {
    await withModel(() => ({ status: 400, message: "the request exceeds the available context size" }));
    await expect(ask(null)).rejects.toThrow(/context is too small/);
  });

  test("says so when an answer is cut off", async () => {
    await withModel(() => ({ json: { shop: "Fern and ".repeat(3000) } }));
    await expect(ask(null)).rejects.toThrow(/ran out of room/);
  });

  test("on Docker's host is not a paid model", () => {
    withSettings({
      OPENAI_BASE_URL: "http://host.docker.internal:11434/v1",
      OPENAI_API_KEY: "ollama",
      KEEPSAKE_MODEL: "any",
    });
    expect(isPaidModel()).toBe(false);
  });
});

test("only the setting limits the wait for a model, not the timeout of Node's fetch", async () => {
  // Node's own dispatcher, with its 300 s made as short as it can be.
  const keys = [1, 2].map((version) => Symbol.for(`undici.globalDispatcher.${version}`));
  let outlast = Promise.resolve();
  const model = await withModel(() => outlast.then(shop));
  await ask(null);
  const key = keys.findLast((symbol) => globalThis[symbol]);
  const original = globalThis[key];
  globalThis[key] = new original.constructor({ headersTimeout: 1 });
  onTestFinished(() => {
    globalThis[key] = original;
  });

  let resolve = () => {};
  outlast = new Promise((done) => {
    resolve = done;
  });
  const answer = ask(null, { retries: 0 });
  await vi.waitFor(() => expect(model.requests).toHaveLength(2));
  const plain = fetch(`${model.url}/v1/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${API_KEY}` },
    body: JSON.stringify(model.requests[0].body),
  });
  await expect(plain).rejects.toMatchObject({ cause: { code: "UND_ERR_HEADERS_TIMEOUT" } });
  resolve();
  expect(await answer).toEqual(shop().json);
});

describe("Vertex AI", () => {
  const OWN_EMBEDDER = { KEEPSAKE_EMBEDDING_MODEL: undefined };
  const embed = async (texts: string[]) =>
    currentEmbedder().embed(texts, { userId: (await createUser()).id });

  test.each([
    ["deletedKey", /key or its account is deleted/],
    ["deletedAccount", /key or its account is deleted/],
    ["wrongClock", /clock is wrong/],
    ["apiDisabled", /API is not enabled/],
    ["noRole", /roles\/aiplatform.user/],
    ["noProject", /GOOGLE_CLOUD_PROJECT_ID/],
    ["noBilling", /out of credit/],
    ["noModel", /"global"\. Check KEEPSAKE_\w*MODEL and GOOGLE_CLOUD_LOCATION/],
  ] as const)("names the cause of %s, and works once that is mended", async (fault, cause) => {
    const model = await withModel(shop, "vertex", OWN_EMBEDDER);
    model.setup.fault = fault;
    await expect(ask(null)).rejects.toThrow(cause);
    await expect(embed(["tea"])).rejects.toThrow(cause);
    model.setup.fault = undefined;
    expect(await ask(null)).toEqual(shop().json);
  });

  test("names a damaged key", async () => {
    const settings = (await withModel(shop, "vertex")).settingsFor("vertex");
    const path = settings.VERTEX_SERVICE_ACCOUNT_PATH;
    writeFileSync(path, readFileSync(path, "utf8").replace(/MII.{40}/, ""));
    withSettings(settings);
    await expect(ask(null)).rejects.toThrow(/key is damaged/);
  });

  test.each(["eu", "us"])("in %s embeds on this machine, unless a model is named", async (location) => {
    await withModel(shop, "vertex", { ...OWN_EMBEDDER, GOOGLE_CLOUD_LOCATION: location });
    expect(await ask(null)).toEqual(shop().json);
    expect(currentEmbedder()).toBe(bundledEmbedder);
    withSettings({ KEEPSAKE_EMBEDDING_MODEL: "gemini-embedding-001" });
    await expect(embed(["tea"])).rejects.toThrow(`"${location}". Check KEEPSAKE_EMBEDDING_MODEL`);
  });

  const texts = Array.from({ length: 96 }, (_, index) => `item ${index}`);

  test("embeds a batch in one request, and gives the same vectors where only one text is allowed", async () => {
    const model = await withModel(shop, "vertex", OWN_EMBEDDER);
    const vectors = await embed(texts);
    expect(model.batches).toEqual([96]);
    vi.spyOn(console, "error").mockImplementation(() => {});
    model.setup.textsPerPrediction = 1;
    expect(await embed(texts.slice(0, 6))).toEqual(vectors.slice(0, 6));
  });

  test("splits a batch that has too many tokens for one request", async () => {
    const model = await withModel(shop, "vertex", OWN_EMBEDDER);
    expect(await embed(texts.map((text) => text + "南部鉄器".repeat(140)))).toHaveLength(96);
    expect(model.batches.length).toBeLessThan(6);
  });
});
