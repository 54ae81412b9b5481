import type { Judgement } from "./verdict/decide";

const WEIGHED_ON_SAMPLE = "This was weighed against Keepsake's sample data, which is made up.";
export const WEIGHED_ON_REMOVED_SAMPLE = "This was weighed against sample data that has since been removed.";

/** A shop's page has no banner, so the verdict itself says it. Nothing is learned from such a verdict. */
export function withSampleNotice(judgement: Judgement): Judgement {
  const { reasoning, evidence } = judgement;
  return {
    ...judgement,
    reasoning: `${reasoning} ${WEIGHED_ON_SAMPLE}`,
    // A built-in verdict that has evidence is shown as that alone.
    evidence: evidence.length > 0 ? [{ kind: "note", text: WEIGHED_ON_SAMPLE }, ...evidence] : [],
    memoryUpdate: null,
  };
}
