import { embedMany } from "ai";
import { toModelFailure } from "@/lib/ai/failure";
import { embeddingModel } from "@/lib/ai/provider";
import { assertUnderCap, recordUsage } from "@/lib/ai/usage";
import { inBatches } from "@/lib/collections";
import { config } from "@/lib/config";
import type { ModelConfig } from "@/lib/config/model";
import { AppError } from "@/lib/errors";
import type { Embedder, EmbedOptions } from "./embedder-type";

const DIMENSIONS = 512;
/** A vector must fit in a row, uncompressed. Models that cannot be asked for fewer are cut to this. */
const MAX_DIMENSIONS = 1536;
const PARALLEL_CALLS = 4;
const CHARACTERS_PER_TOKEN = 4;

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

async function request(texts: string[], settings: ModelConfig, { urgent, signal }: EmbedOptions) {
  const model = await embeddingModel();
  if (!model) throw new Error("No embedding model is configured.");
  const timeout = AbortSignal.timeout(config().modelTimeoutMs);
  const { embeddings, usage } = await embedMany({
    model,
    values: texts,
    maxRetries: urgent ? 0 : 1,
    abortSignal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    providerOptions: shortening(settings),
  }).catch((error: unknown) => Promise.reject(toModelFailure(error)));

  // Some servers report no usage.
  const tokens = usage.tokens || Math.ceil(texts.join("").length / CHARACTERS_PER_TOKEN);
  return { embeddings, tokens };
}

async function embed(texts: string[], settings: ModelConfig, options: EmbedOptions): Promise<number[][]> {
  const { userId } = options;
  await assertUnderCap(userId);
  // Gemini's embedders take one text a call.
  const calls = settings.provider === "vertex" ? texts.map((text) => [text]) : [texts];
  const vectors: number[][] = [];
  for (const batch of inBatches(calls, PARALLEL_CALLS)) {
    const replies = await Promise.all(batch.map((call) => request(call, settings, options)));
    const inputTokens = replies.reduce((sum, { tokens }) => sum + tokens, 0);
    await recordUsage({ userId, purpose: "embedding", inputTokens, outputTokens: 0 });
    vectors.push(...replies.flatMap(({ embeddings }) => embeddings.map(toUnitLength)));
  }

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
