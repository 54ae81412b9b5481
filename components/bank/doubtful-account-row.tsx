"use client";

import type { ReactNode } from "react";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { countOf } from "@/lib/base/counts";
import type { AccountSummary } from "@/lib/features/bank";
import { describeMove } from "@/lib/features/bank/contract";
import { formatDays } from "./format-days";
import { changeAccount, mergeAccount } from "./requests";

function Facts({ account, children }: { account: AccountSummary; children: ReactNode }) {
  const { latestFile, transactionCount, firstDay, latestDay } = account;
  const facts = [latestFile, countOf(transactionCount, "transaction"), formatDays(firstDay, latestDay)];
  return (
    <div className="min-w-0 flex-1 wrap-anywhere">
      <p className="font-medium">{children}</p>
      <p className="text-[0.8125rem] text-subtle">{facts.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

export function DoubtfulAccountRow({ account, mayBe }: { account: AccountSummary; mayBe: AccountSummary[] }) {
  const merge = useAction((into: string) => mergeAccount(account.id, into), { success: describeMove });
  const separate = useAction(() => changeAccount(account.id, { isSeparate: true }), {
    success: `${account.name} stays an account of its own`,
  });
  const isBusy = merge.pending || separate.pending;
  const isOne = mayBe.length === 1;
  return (
    <CardRow className="flex-col items-stretch">
      <Facts account={account}>
        Is {account.name} the same as {isOne ? mayBe[0]?.name : "one of these"}?
      </Facts>
      <ul className="space-y-3 border-l-2 pl-3">
        {mayBe.map((other) => (
          <li key={other.id} className="flex items-center gap-3">
            <Facts account={other}>{other.name}</Facts>
            <Button size="sm" disabled={isBusy} onClick={() => merge.run(other.id)}>
              Yes, merge<span className="sr-only"> into {other.name}</span>
            </Button>
          </li>
        ))}
      </ul>
      <Button size="sm" className="self-end" disabled={isBusy} onClick={() => separate.run()}>
        {isOne ? "No, keep both" : "None of these"}
      </Button>
    </CardRow>
  );
}
