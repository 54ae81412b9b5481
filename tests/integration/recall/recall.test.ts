import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { usageToday } from "@/lib/platform/ai/usage";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import { resend } from "@/lib/platform/jobs/sweep";
import { bundledEmbedder } from "@/lib/platform/recall/bundled";
import { countChunks, removeChunks, setChunks } from "@/lib/platform/recall/chunks";
import { startRecall } from "@/lib/platform/recall/embed-chunks";
import { chunksChanged } from "@/lib/platform/recall/events";
import { embedQuery, searchChunks } from "@/lib/platform/recall/search";
import { createUser, json, settle, withModel, withSettings } from "@/tests/support";

const PROVIDERS_EMBEDDER = { KEEPSAKE_EMBEDDING_MODEL: undefined };
const noAnswer = () => ({ status: 500 });

async function store(userId: string, textsById: Record<string, string[]>) {
  const sources = Object.entries(textsById).map(([id, texts]) => ({ id, texts }));
  await setChunks({ userId, kind: "purchase", sources });
  return settle({ id: userId });
}

async function search(userId: string, text: string) {
  return searchChunks({ userId, query: await embedQuery({ userId, text }), limits: { purchase: 3 } });
}

describe("with the bundled embedder", () => {
  it("finds the closest text, once, among the user's own", async () => {
    const [{ id }, stranger] = [await createUser(), await createUser()];
    await store(stranger.id, { x: ["Sony wireless headphones"] });
    await store(id, {
      a: ["Bose QuietComfort 45", "Jasmine rice"],
      b: ["Bose QuietComfort 45"],
      c: ["Garden hose"],
    });

    const hits = await search(id, "Sony WH-1000XM5");
    expect(hits[0]).toMatchObject({ text: "Bose QuietComfort 45", sourceIds: ["b", "a"] });
    expect(hits.map(({ text }) => text).sort()).toEqual([
      "Bose QuietComfort 45",
      "Garden hose",
      "Jasmine rice",
    ]);
    expect((await search(id, "Garden hose"))[0]?.similarity).toBeCloseTo(1, 4);
  });

  it("keeps a text until its last source is gone", async () => {
    const { id } = await createUser();
    await store(id, { a: ["Coffee beans"], b: ["Coffee beans", " "] });
    await removeChunks({ userId: id, kind: "purchase", sourceIds: ["a"] });
    expect(await countChunks(id)).toBe(1);
    await removeChunks({ userId: id, kind: "purchase", sourceIds: ["b"] });
    expect(await countChunks(id)).toBe(0);
  });

  it("answers a query ahead of waiting background work", async () => {
    const finished: string[] = [];
    const embed = (name: string, urgent: boolean) =>
      bundledEmbedder.embed([name], { userId: "any", urgent }).then(() => finished.push(name));
    await Promise.all([embed("running", false), embed("waiting", false), embed("query", true)]);
    expect(finished).toEqual(["running", "query", "waiting"]);
  });

  it("stops its worker after a minute unused, and starts another when asked", async () => {
    const embed = () => bundledEmbedder.embed(["Green tea"], { userId: "any" });
    const before = await embed();
    const terminate = vi.spyOn(Worker.prototype, "terminate");
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldClearNativeTimers: true });
    onTestFinished(() => {
      vi.useRealTimers();
      terminate.mockRestore();
    });
    for (let use = 0; use < 2; use++) {
      await embed();
      vi.advanceTimersByTime(59_000);
    }
    expect(terminate).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1000);
    expect(terminate).toHaveBeenCalledOnce();
    vi.useRealTimers();
    expect(await embed()).toEqual(before);
  });

  it("embeds notes while matching is pending, and purchases once it is done", async () => {
    const { id: userId } = await createUser();
    const embedded = async () =>
      (await db().chunk.findMany({ where: { userId, embedder: "bundled" } })).map(({ kind }) => kind).sort();
    await deferEvents(userId, async () => {
      await markAllDaysStale(userId, db());
      await setChunks({ userId, kind: "purchase", sources: [{ id: "a", texts: ["Teapot"] }] });
      await setChunks({ userId, kind: "note", sources: [{ id: "Goals.md", texts: ["Drink less tea"] }] });
      await resend(Prisma.sql`"userId" = ${userId} AND event = ${chunksChanged.name}`);
      await expect.poll(embedded, { timeout: 30_000 }).toEqual(["note"]);
    });
    expect(await settle({ id: userId })).toEqual({ pending: 0, failed: 0, paused: 0 });
    expect(await db().chunk.count({ where: { userId, embedder: { not: "bundled" } } })).toBe(0);
  });

  it("lets a caller stop waiting", async () => {
    const stop = new AbortController();
    const query = embedQuery({ userId: "any", text: "Green tea", signal: stop.signal });
    stop.abort(new Error("Too late"));
    await expect(query).rejects.toThrow("Too late");
  });

  it("takes a query that is blank or in another script", async () => {
    const { id } = await createUser();
    await store(id, { a: ["Green tea"] });
    for (const text of ["", "緑茶 🍵", "x".repeat(100_000)]) expect(await search(id, text)).toHaveLength(1);
  });
});

describe("with a provider's embedder", () => {
  it.each(["openai", "vertex"] as const)("%s embeds only what changed, and is metered", async (provider) => {
    const model = await withModel(noAnswer, provider, PROVIDERS_EMBEDDER);
    const { id } = await createUser();
    await store(id, { a: ["first", "second"] });
    await store(id, { a: ["first", "third"], b: ["first"] });

    expect(model.embedded.toSorted()).toEqual(["first", "second", "third"]);
    expect((await usageToday(id)).byPurpose).toMatchObject([{ purpose: "embedding", tokens: 3 }]);
    expect((await search(id, "third"))[0]).toMatchObject({ text: "third", similarity: expect.closeTo(1, 4) });
  });

  it("never compares two embedders' vectors, and re-indexes after a change", async () => {
    const { id } = await createUser();
    await store(id, { a: ["Garden hose"] });
    await withModel(noAnswer, "compatible", { KEEPSAKE_EMBEDDING_MODEL: "local-embedder" });
    expect(await search(id, "Garden hose")).toEqual([]);

    await startRecall();
    await settle({ id });
    expect(await search(id, "Garden hose")).toMatchObject([{ text: "Garden hose" }]);
  });

  it("pauses at the daily cap", async () => {
    await withModel(noAnswer, "openai", PROVIDERS_EMBEDDER);
    withSettings({ KEEPSAKE_DAILY_TOKENS: "1" });
    const { id } = await createUser();
    await store(id, { a: ["first"] });
    expect(await store(id, { b: ["second"] })).toMatchObject({ paused: 1, failed: 0 });
  });
});

it("counts the caller's chunks in /health, and none without a token", async () => {
  const user = await createUser();
  await store(user.id, { a: ["Green tea", "Teapot"] });
  expect(await json(user, "GET /api/health")).toEqual({
    status: "healthy",
    memory_indexed: true,
    chroma_collection_count: 2,
  });
  expect(await json(null, "GET /api/health")).toMatchObject({
    status: "healthy",
    chroma_collection_count: 0,
  });
});

it("stores vectors in the row, where a scan is fastest", async () => {
  const columns = await db().$queryRaw`
    SELECT attstorage::text AS storage, reloptions AS options FROM pg_attribute JOIN pg_class ON oid = attrelid
    WHERE relname = 'Chunk' AND attname = 'embedding'`;
  expect(columns).toEqual([{ storage: "p", options: ["toast_tuple_target=8160"] }]);
});

it("the bundled embedder loads when its backend is slow to start, as on a busy machine", async () => {
  const slowStart = `
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...args) => new Promise((go) => setTimeout(go, 1500)).then(() => instantiate(...args));
    import(${JSON.stringify(pathToFileURL("dist/bundled-worker.js").href)});`;
  const worker = new Worker(slowStart, { eval: true, execArgv: [] });
  worker.postMessage(["tea towel"]);
  const [reply] = await once(worker, "message");
  await worker.terminate();
  expect(reply.vectors?.[0], reply.error).toHaveLength(512);
});
