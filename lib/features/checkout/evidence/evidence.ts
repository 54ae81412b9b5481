import type { Source } from "@/lib/catalog/rules/types";
import type { Evidence } from "../contract";
import type { PastItem } from "./facts";
import { type Fact, type Finding, kindOf, noteOf, sourceOf } from "./finding";
import { sentenceOf } from "./sentences";

type Links = Pick<Evidence, "link" | "fixLink">;

/** A line's reading is shown beside it, and corrected there. */
function noteLinks({ note, ruleId }: Pick<Source, "note" | "ruleId">): Links {
  const link = `/notes?${new URLSearchParams(ruleId ? { rule: ruleId } : { note })}`;
  return { link, fixLink: link };
}

/** An item is corrected on its receipt, and a bare charge on its memory. */
function purchaseLinks({ memoryId, purchaseId }: PastItem): Links {
  const link = memoryId ? `/memories?memory=${memoryId}` : null;
  return { link, fixLink: purchaseId ? `/purchases?purchase=${purchaseId}` : link };
}

function linksOf(fact: Fact): Links {
  if ("item" in fact) return purchaseLinks(fact.item);
  // A pile is changed on the memory.
  if (fact.type === "sorted") return purchaseLinks({ ...fact.example, purchaseId: null });
  if (fact.type === "membership") return { link: "/cards", fixLink: "/cards" };
  const note = noteOf(fact);
  return note ? noteLinks(sourceOf(fact) ?? { note }) : { link: null, fixLink: null };
}

export const toEvidence = (finding: Finding): Evidence => ({
  kind: kindOf(finding),
  text: sentenceOf(finding),
  ...linksOf(finding),
  isGuess: finding.isGuess ?? false,
});
