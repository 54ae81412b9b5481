"use client";

import { useState } from "react";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/select";
import { countOf } from "@/lib/base/counts";
import type { AccountSummary } from "@/lib/features/bank";
import { describeMove } from "@/lib/features/bank/contract";
import { AccountOptions } from "./account-options";
import { formatDays } from "./format-days";
import { changeAccount, mergeAccount } from "./requests";

const factsOf = ({ name, latestFile, transactionCount, firstDay, latestDay }: AccountSummary) =>
  `${name}: ${[latestFile, countOf(transactionCount, "transaction"), formatDays(firstDay, latestDay)].filter(Boolean).join(" · ")}`;

export function DoubtfulAccountRow({ account, mayBe }: { account: AccountSummary; mayBe: AccountSummary[] }) {
  const [chosenId, setChosenId] = useState<string>();
  const merge = useAction((into: string) => mergeAccount(account.id, into), { success: describeMove });
  const separate = useAction(() => changeAccount(account.id, { isSeparate: true }), {
    success: `${account.name} stays an account of its own`,
  });
  const other = mayBe.find(({ id }) => id === chosenId) ?? mayBe[0];
  if (!other) return null;
  const isBusy = merge.pending || separate.pending;
  const isOne = mayBe.length === 1;
  return (
    <ActionRow
      title={`Is ${account.name} the same as ${isOne ? other.name : "one of these"}?`}
      hint={[account, ...mayBe].map((each) => <p key={each.id}>{factsOf(each)}</p>)}
    >
      <Button size="sm" disabled={isBusy} onClick={() => separate.run()}>
        {isOne ? "No, keep both" : "None of these"}
      </Button>
      {!isOne && (
        <Select
          aria-label={`The account that ${account.name} is`}
          value={other.id}
          onChange={({ target }) => setChosenId(target.value)}
          className="w-48"
        >
          <AccountOptions accounts={mayBe} />
        </Select>
      )}
      <Button size="sm" variant="primary" disabled={isBusy} onClick={() => merge.run(other.id)}>
        Yes, merge them
      </Button>
    </ActionRow>
  );
}
