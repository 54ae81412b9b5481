"use client";

import { answerAlerts } from "@/components/alerts/requests";
import { useAction } from "@/components/hooks/use-action";
import { choosePairs } from "@/components/memories/requests";
import { editPurchases } from "@/components/purchases/use-purchase-actions";
import { Button } from "@/components/ui/button";
import { countOf } from "@/lib/base/counts";
import type { PairChoice } from "@/lib/features/memories/contract";

interface AnswerAllProps {
  count: number;
  label: string;
  done: string;
  /** Gives the answer, or with false takes it back. */
  send: (isGiven: boolean) => Promise<unknown>;
}

/** A single question has the buttons of its own row. */
function AnswerAll({ count, label, done, send }: AnswerAllProps) {
  const answer = useAction(() => send(true), { success: done, undo: () => send(false) });
  if (count < 2) return null;
  return (
    <Button size="sm" pending={answer.pending} onClick={() => answer.run()}>
      {label}
    </Button>
  );
}

export function LinkAll({ pairs }: Pick<PairChoice, "pairs">) {
  return (
    <AnswerAll
      count={pairs.length}
      label={`Link the ${pairs.length} whose sums agree`}
      done={`Linked ${countOf(pairs.length, "pair")}`}
      send={(isGiven) => choosePairs({ pairs, linked: isGiven || null })}
    />
  );
}

export function CountAll({ ids }: { ids: string[] }) {
  return (
    <AnswerAll
      count={ids.length}
      label={`Count the ${ids.length} with a total`}
      done={`Counted ${countOf(ids.length, "receipt")}`}
      send={(confirmed) => editPurchases(ids, { confirmed })}
    />
  );
}

export function DeleteAll({ ids }: { ids: string[] }) {
  return (
    <AnswerAll
      count={ids.length}
      label={`Delete the ${ids.length} with no total`}
      done={`Deleted ${countOf(ids.length, "receipt")}`}
      send={(deleted) => editPurchases(ids, { deleted })}
    />
  );
}

export function DismissAll({ ids }: { ids: string[] }) {
  return (
    <AnswerAll
      count={ids.length}
      label={`Dismiss all ${ids.length}`}
      done={`Dismissed ${countOf(ids.length, "alert")}`}
      send={(isGiven) => answerAlerts(ids, isGiven ? "dismissed" : "open")}
    />
  );
}
