"use client";

import { Coins, Landmark, Merge, Pencil, Trash2 } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import type { CurrencyChoice } from "@/components/account/currency-choices";
import { Badge } from "@/components/ui/badge";
import { CardList, CardRow } from "@/components/ui/card";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { countOf } from "@/lib/base/counts";
import type { AccountSummary } from "@/lib/features/bank";
import { CurrencyDialog, DeleteDialog, MergeDialog, RenameDialog } from "./account-dialogs";
import { formatDays } from "./format-days";
import type { NamedAccount } from "./requests";

const GAPS_SHOWN = 3;
/** From here on, months say more than days. */
const MANY_DAYS = 90;
const DAYS_IN_MONTH = 30.44;

function freshnessOf({ daysBehind }: AccountSummary): string {
  if (daysBehind <= 1) return "Up to date";
  const months = Math.round(daysBehind / DAYS_IN_MONTH);
  return `${daysBehind < MANY_DAYS ? countOf(daysBehind, "day") : countOf(months, "month")} behind`;
}

function Gaps({ gaps }: Pick<AccountSummary, "gaps">) {
  if (gaps.length === 0) return null;
  const shown = gaps.slice(-GAPS_SHOWN).map(({ from, until }) => formatDays(from, until));
  const earlier = gaps.length > GAPS_SHOWN ? `, and ${countOf(gaps.length - GAPS_SHOWN, "earlier gap")}` : "";
  return (
    <p className="text-warning">
      No file covers {shown.join("; ")}
      {earlier}.
    </p>
  );
}

interface AccountRowProps {
  account: AccountSummary;
  others: NamedAccount[];
  currencies: CurrencyChoice[];
}

function AccountRow({ account, others, currencies }: AccountRowProps) {
  const { id, name, currency, holder, transactionCount, firstDay, latestDay } = account;
  const [dialog, setDialog] = useState<"rename" | "currency" | "merge" | "delete" | null>(null);
  const shared = { account, onClose: () => setDialog(null) };
  return (
    <CardRow className="items-start">
      <Landmark aria-hidden className="mt-0.5 size-4 shrink-0 text-muted max-sm:hidden" />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          <Link href={`/memories?account=${id}`} className="hover:underline">
            {name}
          </Link>
          <Badge tone={account.isStale ? "warning" : "neutral"}>{freshnessOf(account)}</Badge>
        </p>
        <p className="tabular-nums">{formatDays(firstDay, latestDay)}</p>
        <p className="text-muted">
          {[countOf(transactionCount, "transaction"), holder, currency].filter(Boolean).join(" · ")}
          {account.isCurrencyAssumed && (
            <>
              , assumed.{" "}
              <button type="button" className="link" onClick={() => setDialog("currency")}>
                Confirm or change<span className="sr-only"> the currency of {name}</span>
              </button>
            </>
          )}
        </p>
        <Gaps gaps={account.gaps} />
      </div>
      <Menu label={`More for ${name}`}>
        <MenuItem onSelect={() => setDialog("rename")}>
          <Pencil /> Rename
        </MenuItem>
        {account.canChangeCurrency && (
          <MenuItem onSelect={() => setDialog("currency")}>
            <Coins /> Change currency
          </MenuItem>
        )}
        {others.length > 0 && (
          <MenuItem onSelect={() => setDialog("merge")}>
            <Merge /> Merge into another
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem danger onSelect={() => setDialog("delete")}>
          <Trash2 /> Delete
        </MenuItem>
      </Menu>
      {dialog === "rename" && <RenameDialog {...shared} />}
      {dialog === "currency" && <CurrencyDialog {...shared} currencies={currencies} />}
      {dialog === "merge" && <MergeDialog {...shared} others={others} />}
      {dialog === "delete" && <DeleteDialog {...shared} />}
    </CardRow>
  );
}

export function AccountList({
  accounts,
  currencies,
}: {
  accounts: AccountSummary[];
  currencies: CurrencyChoice[];
}) {
  return (
    <CardList id="accounts" aria-label="Accounts" className="scroll-mt-32">
      {accounts.map((account) => (
        <AccountRow
          key={account.id}
          account={account}
          others={accounts.filter((other) => other !== account)}
          currencies={currencies}
        />
      ))}
    </CardList>
  );
}
