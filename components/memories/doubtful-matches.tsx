import { CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import type { DoubtfulMatch } from "@/lib/memories/contract";
import { DoubtfulMatchRow } from "./doubtful-match-row";

/** The next ones move up as these are answered, so the memories below stay in view. */
const SHOWN = 2;

export function DoubtfulMatches({ matches }: { matches: DoubtfulMatch[] }) {
  if (matches.length === 0) return null;
  const more = matches.length > SHOWN ? " More follow as you answer." : "";
  return (
    <Section
      title="The same purchase?"
      description={`Until you say, the charge counts and the receipt waits.${more}`}
    >
      <CardList>
        {matches.slice(0, SHOWN).map((match) => (
          <DoubtfulMatchRow key={match.purchaseId} match={match} />
        ))}
      </CardList>
    </Section>
  );
}
