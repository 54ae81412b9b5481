import { config } from "@/lib/platform/config";
import { isLoopback } from "@/lib/platform/config/loopback";

/** The engine name of results that plain code made. */
export const BUILT_IN = "built-in";

/** The name by which a container reaches the machine that runs it. */
export const DOCKER_HOST = "host.docker.internal";

export interface TokenCount {
  inputTokens: number;
  outputTokens: number;
}

/** List prices in dollars for a million tokens, for the models whose price is known. */
const PRICES: Record<string, { input: number; output: number }> = {
  "gpt-6-luna": { input: 0.1, output: 0.5 },
};

export const hasModel = (): boolean => config().model !== null;

export const engineName = (): string => config().model?.id ?? BUILT_IN;

/** A compatible server counts as paid when it takes a key and is on another machine. */
export function isPaidModel(): boolean {
  const { model } = config();
  if (model?.provider !== "compatible") return model !== null;
  const { hostname } = new URL(model.baseUrl);
  return model.apiKey !== null && !isLoopback(hostname) && hostname !== DOCKER_HOST;
}

export function estimateCostUsd({ inputTokens, outputTokens }: TokenCount): number | null {
  const price = PRICES[engineName()];
  return price ? (inputTokens * price.input + outputTokens * price.output) / 1_000_000 : null;
}
