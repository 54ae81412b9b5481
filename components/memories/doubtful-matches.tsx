import { CardList } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import type { DoubtfulMatch } from "@/lib/features/memories/contract";
import { DoubtfulMatchRow } from "./doubtful-match-row";

/** The next ones move up as these are answered, so the memories below stay in view. */
const SHOWN = 2;

/** Folded, because the memories come first here. Needs you lists them all. */
export function DoubtfulMatches({ matches }: { matches: DoubtfulMatch[] }) {
  if (matches.length === 0) return null;
  const waiting = matches.length === 1 ? "A receipt waits" : "Some receipts wait";
  return (
    <Disclosure summary={`${waiting} for your word on a match`}>
      <CardList>
        {matches.slice(0, SHOWN).map((match) => (
          <DoubtfulMatchRow key={match.purchaseId} match={match} />
        ))}
      </CardList>
    </Disclosure>
  );
}
