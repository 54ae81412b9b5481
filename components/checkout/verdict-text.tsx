import { Disclosure } from "@/components/ui/disclosure";
import type { Analysis } from "@/lib/features/checkout/contract";
import { EvidenceList } from "./evidence-list";

const FACTS_SHOWN = 3;

/** One sentence, then the weightiest facts. */
export function VerdictText({
  verdict,
}: {
  verdict: Pick<Analysis, "headline" | "reasoning" | "evidence" | "engine">;
}) {
  const { headline, reasoning, evidence, engine } = verdict;
  // The built-in reasoning only repeats the facts. A model's goes on from its first sentence.
  const more = engine === "built-in" ? "" : reasoning.replace(headline, "").trim();
  return (
    <div className="max-w-prose space-y-3">
      <p className="text-base leading-relaxed wrap-anywhere">
        <strong className="font-medium">{headline}</strong> {more}
      </p>
      <EvidenceList evidence={evidence.slice(0, FACTS_SHOWN)} />
      {evidence.length > FACTS_SHOWN && (
        <Disclosure summary="More evidence">
          <EvidenceList label="More evidence" evidence={evidence.slice(FACTS_SHOWN)} />
        </Disclosure>
      )}
    </div>
  );
}
