import type { z } from "zod";
import { config } from "@/lib/platform/config";
import { withSchema } from "./schema-text";
import { estimateInstructionTokens, estimateTokens } from "./tokens";

/** What a chat template adds around the messages. */
const TEMPLATE_TOKENS = 60;
const SEARCH_STEPS = 8;

/** The model's context length in tokens. Hosted models have more room than any prompt here needs. */
export function contextLength(): number {
  const { model } = config();
  return model?.provider === "compatible" ? model.contextTokens : Number.POSITIVE_INFINITY;
}

/**
 * The tokens that a context leaves for a prompt and its answer. Ollama does not refuse a prompt that is too long:
 * it drops the beginning, and with it the task.
 */
export const tokensLeft = (context: number, instructions: string, schema?: z.ZodType): number =>
  context -
  TEMPLATE_TOKENS -
  estimateInstructionTokens(schema ? withSchema(instructions, schema) : instructions);

/** The fullest version that fits, or else the barest. `build` gets the share to keep, from 0 to 1. */
export function shrinkToFit<T>(build: (share: number) => T, fits: (version: T) => boolean): T {
  const whole = build(1);
  if (fits(whole)) return whole;
  let [low, high, best] = [0, 1, build(0)];
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const share = (low + high) / 2;
    const version = build(share);
    if (fits(version)) [low, best] = [share, version];
    else high = share;
  }
  return best;
}

export const fitText = (build: (share: number) => string, tokens: number): string =>
  shrinkToFit(build, (text) => estimateTokens(text) <= tokens);
