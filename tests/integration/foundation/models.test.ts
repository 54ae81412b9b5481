import { tool } from "ai";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { engineName, isPaidModel } from "@/lib/ai/engine";
import { generateStructured, generateTurn } from "@/lib/ai/generate";
import { probeCompatibleServer } from "@/lib/ai/probe";
import { usageToday } from "@/lib/ai/usage";
import { isWorkPaused } from "@/lib/events/paused";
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
      { api, instructions: "Name the shop.", prompt: "A receipt", fields: ["shop"] },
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
