import { APICallError, embedMany } from "ai";
import { inBatches } from "@/lib/base/collections";
import { AppError, isAppError } from "@/lib/base/errors";
import { toModelFailure } from "@/lib/platform/ai/failure";
import { embeddingModel } from "@/lib/platform/ai/provider";
import { estimateTokens } from "@/lib/platform/ai/tokens";
import { assertUnderCap, recordUsage } from "@/lib/platform/ai/usage";
import { config } from "@/lib/platform/config";
import type { ModelConfig } from "@/lib/platform/config/model";
import type { Embedder, EmbedOptions } from "./embedder-type";

const DIMENSIONS = 512;
/** A vector must fit in a row, uncompressed. Models that cannot be asked for fewer are cut to this. */
const MAX_DIMENSIONS = 1536;
const PARALLEL_CALLS = 4;
const CHARACTERS_PER_TOKEN = 4;
/** Vertex AI takes 20,000 tokens a request. */
const MAX_TOKENS_PER_CALL = 18_000;

function toUnitLength(vector: number[]): number[] {
  const kept = vector.slice(0, MAX_DIMENSIONS);
  const length = Math.hypot(...kept);
  return kept.map((value) => value / length);
}

function shortening({
  provider,
  embeddingId,
}: ModelConfig): Parameters<typeof embedMany>[0]["providerOptions"] {
  if (provider === "vertex") return { googleVertex: { outputDimensionality: DIMENSIONS } };
  return embeddingId?.startsWith("text-embedding-3") ? { openai: { dimensions: DIMENSIONS } } : undefined;
}

async function requireModel() {
  const model = await embeddingModel();
  if (!model) throw new Error("No embedding model is configured.");
  return model;
}

async function request(texts: string[], settings: ModelConfig, { userId, urgent, signal }: EmbedOptions) {
  const model = await requireModel();
  const timeout = AbortSignal.timeout(config().modelTimeoutMs);
  const { embeddings, usage } = await embedMany({
    model,
    values: texts,
    maxRetries: urgent ? 0 : 1,
    abortSignal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    providerOptions: shortening(settings),
  }).catch((error: unknown) => Promise.reject(toModelFailure(error, "KEEPSAKE_EMBEDDING_MODEL")));

  // Some servers report no usage.
  const inputTokens = usage.tokens || Math.ceil(texts.join("").length / CHARACTERS_PER_TOKEN);
  await recordUsage({ userId, purpose: "embedding", inputTokens, outputTokens: 0 });
  return embeddings.map(toUnitLength);
}

function splitIntoCalls(texts: string[], maxTexts: number): string[][] {
  const calls: string[][] = [];
  let tokens = 0;
  for (const text of texts) {
    const call = calls.at(-1);
    const size = estimateTokens(text);
    if (call && call.length < maxTexts && tokens + size <= MAX_TOKENS_PER_CALL) {
      call.push(text);
      tokens += size;
    } else {
      calls.push([text]);
      tokens = size;
    }
  }
  return calls;
}

const isBadRequest = (error: unknown) =>
  isAppError(error) && APICallError.isInstance(error.cause) && error.cause.statusCode === 400;

async function requestAll(
  texts: string[],
  maxTexts: number,
  settings: ModelConfig,
  options: EmbedOptions,
): Promise<number[][]> {
  const send = (call: string[]) =>
    request(call, settings, options).catch((error: unknown) => {
      // Google's pages disagree on whether every model and region takes more than one text a request.
      const mayTakeOnlyOne = settings.provider === "vertex" && call.length > 1 && isBadRequest(error);
      return mayTakeOnlyOne ? requestAll(call, 1, settings, options) : Promise.reject(error);
    });
  const vectors: number[][] = [];
  for (const calls of inBatches(splitIntoCalls(texts, maxTexts), PARALLEL_CALLS)) {
    vectors.push(...(await Promise.all(calls.map(send))).flat());
  }
  return vectors;
}

async function embed(texts: string[], settings: ModelConfig, options: EmbedOptions): Promise<number[][]> {
  await assertUnderCap(options.userId);
  const maxTexts = (await (await requireModel()).maxEmbeddingsPerCall) ?? texts.length;
  const vectors = await requestAll(texts, maxTexts, settings, options);

  const isUsable = (vector: number[]) =>
    vector.length > 0 && vector.length === vectors[0]?.length && vector.every(Number.isFinite);
  if (vectors.length !== texts.length || !vectors.every(isUsable)) {
    throw new AppError("unavailable", "The embedding model sent vectors that cannot be used.");
  }
  return vectors;
}

export function providerEmbedder(settings: ModelConfig): Embedder {
  return {
    name: `${settings.provider}:${settings.embeddingId}`,
    embed: (texts, options) => embed(texts, settings, options),
  };
}
