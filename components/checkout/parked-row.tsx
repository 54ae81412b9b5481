"use client";

import { ActionRow } from "@/components/ui/action-row";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { TimeAgo } from "@/components/ui/time-ago";
import { moneyOf } from "@/lib/base/money";
import type { DecisionView } from "@/lib/features/checkout/contract";
import { titleOf } from "./labels";
import { useOutcome } from "./use-outcome";

export function ParkedRow({ decision }: { decision: DecisionView }) {
  const { url, website, due, parkedUntil } = decision;
  const record = useOutcome(decision);
  if (record.isAnswered) return null;
  const title = <span className="line-clamp-2">{titleOf(decision)}</span>;
  return (
    <ActionRow
      title={
        url ? (
          <a href={url} target="_blank" rel="noreferrer" className="link">
            {title}
          </a>
        ) : (
          title
        )
      }
      hint={
        <>
          <Amount money={moneyOf(decision)} />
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
      <Button size="sm" variant="ghost" onClick={() => record.run("bought")}>
        I bought it
      </Button>
      {due && (
        <Button size="sm" variant="ghost" onClick={() => record.run("parked")}>
          Wait again
        </Button>
      )}
      <Button size="sm" onClick={() => record.run("skipped")}>
        Let it go
      </Button>
    </ActionRow>
  );
}
