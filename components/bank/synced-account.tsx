"use client";

import { useOptimistic } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Switch } from "@/components/ui/switch";
import type { SyncedAccountView } from "@/lib/features/bank/contract";
import { formatDays } from "./format-days";

const STATUS_WORDS: Record<Exclude<SyncedAccountView["status"], "synced">, string> = {
  waiting: "Waiting for its transactions",
  failed: "Its bank reported an error",
  missing: "No longer listed by the provider",
  left_out: "Left out",
  not_money: "Counts points, not money",
};

function describe({ status, days, account, name, isBackfilling }: SyncedAccountView): string[] {
  if (status === "left_out" && days) return ["Left out. To remove what was synced, undo its import below."];
  if (status !== "synced") return [STATUS_WORDS[status]];
  return [
    days ? formatDays(days.from, days.until) : "No transactions yet",
    ...(account && !account.name.endsWith(name) ? [`in ${account.name}`] : []),
    ...(isBackfilling ? ["earlier days follow"] : []),
  ];
}

export function SyncedAccount({ account }: { account: SyncedAccountView }) {
  const { id, name, institution, status } = account;
  const [isOn, setOn] = useOptimistic(status !== "left_out" && status !== "not_money");
  const choose = useAction(
    (on: boolean) => api(`/api/bank/synced-accounts/${id}`, { method: "PATCH", body: { isLeftOut: !on } }),
    { optimistic: setOn },
  );
  return (
    <li className="py-2.5 wrap-anywhere last:pb-0">
      <Switch
        label={name}
        hint={[institution, ...describe(account)].filter(Boolean).join(" · ")}
        checked={isOn}
        disabled={status === "not_money"}
        onCheckedChange={choose.run}
      />
    </li>
  );
}
