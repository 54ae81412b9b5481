"use client";

import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { TimeAgo } from "@/components/ui/time-ago";
import type { DecisionView } from "@/lib/checkout/contract";
import { priceOf, titleOf } from "./labels";
import { useOutcome } from "./use-outcome";

export function ParkedRow({ decision }: { decision: DecisionView }) {
  const { url, website, due, parkedUntil } = decision;
  const record = useOutcome(decision);
  return (
    <CardRow className="flex-wrap">
      <div className="min-w-0 flex-1 basis-56">
        <p className="line-clamp-2 font-medium wrap-anywhere">
          {url ? (
            <a href={url} target="_blank" rel="noreferrer" className="link">
              {titleOf(decision)}
            </a>
          ) : (
            titleOf(decision)
          )}
        </p>
        <p className="text-[0.8125rem] text-subtle wrap-anywhere">
          <Amount money={priceOf(decision)} />
          {website && ` at ${website}`} ·{" "}
          {due && <strong className="font-medium text-accent">Still want it?</strong>}
          {!due && parkedUntil && (
            <>
              Comes back <TimeAgo date={parkedUntil} />
            </>
          )}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        <Button size="sm" disabled={record.pending} onClick={() => record.run("skipped")}>
          Let it go
        </Button>
        {due && (
          <Button size="sm" variant="ghost" disabled={record.pending} onClick={() => record.run("parked")}>
            Wait again
          </Button>
        )}
        <Button size="sm" variant="ghost" disabled={record.pending} onClick={() => record.run("bought")}>
          I bought it
        </Button>
      </div>
    </CardRow>
  );
}
