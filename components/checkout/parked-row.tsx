"use client";

import { ActionRow } from "@/components/ui/action-row";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { TimeAgo } from "@/components/ui/time-ago";
import { moneyOf } from "@/lib/base/money";
import type { DecisionView, LineView } from "@/lib/features/checkout/contract";
import { LineName } from "./labels";
import { useOutcome } from "./use-outcome";

export function ParkedRow({ decision, line }: { decision: DecisionView; line: LineView }) {
  const { website, currency } = decision;
  const { due, parkedUntil, amount, position } = line;
  const record = useOutcome(decision.id);
  if (record.isAnswered) return null;
  return (
    <ActionRow
      title={<LineName line={line} />}
      hint={
        <>
          <Amount money={moneyOf({ amount, currency })} />
          {website && ` at ${website}`} ·{" "}
          {due && <strong className="font-medium text-ink">Still want it?</strong>}
          {!due && parkedUntil && (
            <>
              Comes back <TimeAgo date={parkedUntil} />
            </>
          )}
        </>
      }
    >
      <Button size="sm" variant="ghost" onClick={() => record.run("bought", [position])}>
        I bought it
      </Button>
      {due && (
        <Button size="sm" variant="ghost" onClick={() => record.run("parked", [position])}>
          Wait again
        </Button>
      )}
      <Button size="sm" onClick={() => record.run("skipped", [position])}>
        Let it go
      </Button>
    </ActionRow>
  );
}
