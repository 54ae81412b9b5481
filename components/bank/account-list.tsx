import { Landmark } from "lucide-react";
import { CardList, CardRow } from "@/components/ui/card";
import { countOf } from "@/lib/base/counts";
import { formatDay } from "@/lib/base/dates";
import type { AccountSummary } from "@/lib/features/bank";
import { RenameAccount } from "./rename-account";

export function AccountList({ accounts }: { accounts: AccountSummary[] }) {
  return (
    <CardList aria-label="Accounts">
      {accounts.map(({ id, name, currency, holder, transactionCount, firstDay, latestDay }) => (
        <CardRow key={id}>
          <Landmark aria-hidden className="size-4 shrink-0 text-muted max-sm:hidden" />
          <div className="min-w-0 flex-1">
            <p className="truncate font-medium">{name}</p>
            <p className="text-muted">
              {countOf(transactionCount, "transaction")} since {formatDay(firstDay)}
              {[currency, holder].map((fact) => fact && ` · ${fact}`)}
            </p>
          </div>
          <p className="text-right whitespace-nowrap tabular-nums">
            <span className="block text-xs text-muted">Up to</span> {formatDay(latestDay)}
          </p>
          <RenameAccount id={id} name={name} />
        </CardRow>
      ))}
    </CardList>
  );
}
