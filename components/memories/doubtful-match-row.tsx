"use client";

import { Check, Landmark, Mail } from "lucide-react";
import { useAnswer } from "@/components/hooks/use-answer";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import type { DoubtfulMatch, PairChoice } from "@/lib/features/memories/contract";
import { RecordLine } from "./record-line";
import { choosePairs } from "./requests";

/** A row for a CardList: a receipt, the charges that may be its own, and the answer in one press. */
export function DoubtfulMatchRow({ match }: { match: DoubtfulMatch }) {
  const answer = useAnswer((choice: PairChoice) => choosePairs(choice), {
    success: (_, { linked }) =>
      linked ? "Linked. They count as one." : "Kept apart. The receipt counts by itself.",
    undo: (_, { pairs }) => choosePairs({ pairs, linked: null }),
  });
  const pairOf = ({ transactionId }: { transactionId: string }) => ({
    purchaseId: match.purchaseId,
    transactionId,
  });
  const link = (charge: { transactionId: string }) => (
    <Button size="sm" onClick={() => answer.run({ pairs: [pairOf(charge)], linked: true })}>
      <Check />
      Same purchase
    </Button>
  );
  const only = match.charges.length === 1 ? match.charges[0] : undefined;
  if (answer.isAnswered) return null;

  return (
    <CardRow className="flex-wrap gap-x-8">
      <ul className="min-w-0 flex-1 basis-80 space-y-3 [&>li>svg]:mt-0.5 [&>li>svg]:size-4 [&>li>svg]:shrink-0 [&>li>svg]:text-subtle">
        <li className="flex gap-3">
          <Mail role="img" aria-label="Receipt" />
          <RecordLine record={{ ...match, text: match.merchant }} notes={[match.text]} />
        </li>
        {match.charges.map((charge) => (
          <li key={charge.transactionId} className="flex flex-wrap justify-end gap-x-3 gap-y-2">
            <Landmark role="img" aria-label="Charge" />
            <RecordLine record={charge} notes={charge.reasons} />
            {!only && link(charge)}
          </li>
        ))}
      </ul>
      <div className="ml-auto flex gap-2">
        <Button
          size="sm"
          variant="ghost"
          onClick={() => answer.run({ pairs: match.charges.map(pairOf), linked: false })}
        >
          {only ? "Not the same" : "None of these"}
        </Button>
        {only && link(only)}
      </div>
    </CardRow>
  );
}
