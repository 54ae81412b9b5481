"use client";

import Link from "next/link";
import { useEffect, useEffectEvent, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Amount } from "@/components/ui/amount";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card, CardList, CardRow } from "@/components/ui/card";
import { countOf } from "@/lib/base/counts";
import { formatDay } from "@/lib/base/dates";
import { formatMoney, moneyOf } from "@/lib/base/money";
import type { Replay } from "@/lib/features/checkout/contract";
import { ActionBadge } from "./labels";

const ROWS_AT_A_TIME = 10;

function summaryOf({ checked, paused, sums, returned, cut }: Replay): string {
  if (checked === 0) return "There are no purchases in the last 90 days. Add receipts or a bank file first.";
  const purchases = countOf(checked, "purchase");
  if (paused.length === 0) return `Of ${purchases}, none would have paused.`;
  const sum = sums.map((each) => formatMoney(moneyOf(each), { trim: true })).join(" and ");
  const later = [returned > 0 && `returned ${returned}`, cut > 0 && `sorted ${cut} into Cut`].filter(Boolean);
  const afterwards =
    later.length > 0 ? `you later ${later.join(" and ")}` : "none was returned or sorted into Cut";
  return `Of ${purchases}, ${paused.length} would have paused, worth ${sum}. Of those, ${afterwards}.`;
}

function PausedRow({ purchase }: { purchase: Replay["paused"][number] }) {
  return (
    <CardRow className="items-start hover:bg-sunken/50">
      <div className="min-w-0 flex-1 space-y-1 wrap-anywhere">
        <Link
          href={`/memories?memory=${purchase.memoryId}`}
          prefetch={false}
          className="font-medium after:absolute after:inset-0"
        >
          {purchase.description}
        </Link>
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-[0.8125rem] text-subtle">
          {formatDay(purchase.date)}
          <ActionBadge action={purchase.action} />
          {purchase.isReturned && <Badge tone="neutral">Returned</Badge>}
          {purchase.isCut && <Badge tone="neutral">Sorted into Cut</Badge>}
        </p>
        <p className="text-[0.8125rem] text-muted">{purchase.reasoning}</p>
      </div>
      <Amount money={moneyOf(purchase)} className="font-medium" />
    </CardRow>
  );
}

export function TryOnPast({ startsAtOnce }: { startsAtOnce: boolean }) {
  const [replay, setReplay] = useState<Replay | null>(null);
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const run = useAction(() => api<Replay>("/api/checkout/replay"), { onSuccess: setReplay });
  const start = useEffectEvent(() => void run.run());
  useEffect(() => {
    if (startsAtOnce) start();
  }, [startsAtOnce]);
  const paused = replay?.paused ?? [];
  return (
    <div className="space-y-3">
      <Card className="flex flex-wrap items-center justify-between gap-3">
        <p aria-live="polite" className={replay ? "flex-1 basis-64 text-base" : "flex-1 basis-64 text-muted"}>
          {replay
            ? summaryOf(replay)
            : "See which purchases of the last 90 days your rules would have paused."}
        </p>
        <Button pending={run.pending} onClick={() => run.run()}>
          Try on my past
        </Button>
      </Card>
      {paused.length > 0 && (
        <CardList>
          {paused.slice(0, shown).map((purchase) => (
            <PausedRow key={purchase.memoryId} purchase={purchase} />
          ))}
        </CardList>
      )}
      {paused.length > shown && (
        <Button variant="ghost" className="mx-auto flex" onClick={() => setShown(shown * 3)}>
          Show more
        </Button>
      )}
    </div>
  );
}
