import { expect, test } from "vitest";
import { estimateTokens } from "@/lib/platform/ai/tokens";
import { SCRIPT_SAMPLES } from "@/tests/fixtures/script-samples";

test.each(SCRIPT_SAMPLES)("the estimate for %s is at least the measured %i tokens", (_, tokens, text) => {
  expect(estimateTokens(text)).toBeGreaterThanOrEqual(tokens);
  expect(estimateTokens(text)).toBeLessThan(2.5 * tokens);
});
