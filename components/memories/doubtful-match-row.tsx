"use client";

import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import type { DoubtfulMatch, PairChoice } from "@/lib/memories/contract";
import { RecordLine } from "./record-line";
import { choosePairs } from "./requests";

/** A row for a CardList: a receipt, the charges that may be its own, and the answer in one press. */
export function DoubtfulMatchRow({ match }: { match: DoubtfulMatch }) {
  const answer = useAction((choice: PairChoice) => choosePairs(choice), {
    success: (_, { linked }) =>
      linked ? "Linked. They count as one." : "Kept apart. The receipt counts by itself.",
    undo: (_, { pairs }) => choosePairs({ pairs, linked: null }),
  });
  const pairOf = ({ transactionId }: { transactionId: string }) => ({
    purchaseId: match.purchaseId,
    transactionId,
  });

  return (
    <CardRow className="flex-col items-stretch">
      <div className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 sm:pr-3">
        <RecordLine record={{ ...match, text: `Receipt from ${match.merchant}` }} notes={[match.text]} />
        <Button
          size="sm"
          variant="ghost"
          className="w-32"
          disabled={answer.pending}
          onClick={() => answer.run({ pairs: match.charges.map(pairOf), linked: false })}
        >
          {match.charges.length === 1 ? "Not the same" : "None of these"}
        </Button>
      </div>
      <ul className="divide-y rounded-xl bg-sunken/60">
        {match.charges.map((charge) => (
          <li
            key={charge.transactionId}
            className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 px-3 py-2.5"
          >
            <RecordLine record={charge} notes={charge.reasons} />
            <Button
              size="sm"
              className="w-32"
              disabled={answer.pending}
              onClick={() => answer.run({ pairs: [pairOf(charge)], linked: true })}
            >
              Same purchase
            </Button>
          </li>
        ))}
      </ul>
    </CardRow>
  );
}
