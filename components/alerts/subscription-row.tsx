"use client";

import { TrendingUp } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { useAction } from "@/components/hooks/use-action";
import { memoriesPath } from "@/components/memories/search-params";
import { Amount } from "@/components/ui/amount";
import { CardRow } from "@/components/ui/card";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Menu, MenuItem } from "@/components/ui/menu";
import { type Day, formatDay } from "@/lib/base/dates";
import { formatMoney, moneyOf } from "@/lib/base/money";
import { roseFrom, type Subscription, type SubscriptionChanges } from "@/lib/features/alerts/contract";
import { changeSubscription } from "./requests";

const TOASTS = {
  current: "Listed again",
  cancelled: "A charge after that day will be an alert",
  not_one: "No longer listed",
};

function whenOf({ status, cancelledOn, nextDate }: Subscription, today: Day): string {
  if (cancelledOn) return `Cancelled on ${formatDay(cancelledOn)}`;
  return status === "not_one"
    ? "You said it is not one"
    : `${nextDate < today ? "Expected" : "Next"} ${formatDay(nextDate)}`;
}

export function SubscriptionRow({ subscription, today }: { subscription: Subscription; today: Day }) {
  const { id, merchant, currency, cadence, status, varies, prices, isAdded } = subscription;
  const [cancelledOn, setCancelledOn] = useState<Day | null>(null);
  const change = useAction((changes: SubscriptionChanges) => changeSubscription(id, changes), {
    success: (_, changes) => TOASTS[changes.status],
  });
  const history = prices.map(
    ({ since, amount }) =>
      `${formatMoney(moneyOf({ amount, currency }))} from ${formatDay(since, { month: "short", year: "numeric" })}`,
  );
  return (
    <CardRow>
      <div className="min-w-0 flex-1 wrap-anywhere">
        <Link href={memoriesPath({ merchant })} prefetch={false} className="font-medium hover:underline">
          {merchant}
        </Link>
        <p className="text-[0.8125rem] text-subtle">{whenOf(subscription, today)}</p>
        {prices.length > 1 && (
          <p className="text-[0.8125rem] text-subtle">
            {roseFrom(subscription) && (
              <TrendingUp aria-label="Rose:" className="mr-1 inline size-3.5 text-warning" />
            )}
            {history.join(", ")}
          </p>
        )}
      </div>
      <p className="text-right">
        <Amount money={moneyOf(subscription)} className="block font-medium" />
        <span className="text-[0.8125rem] text-subtle">
          {varies ? `varies each ${cadence}` : `a ${cadence}`}
        </span>
      </p>
      <Menu label={`More for ${merchant}`}>
        {status === "current" ? (
          <>
            <MenuItem onSelect={() => setCancelledOn(today)}>I cancelled it</MenuItem>
            <MenuItem onSelect={() => change.run({ status: "not_one" })}>
              {isAdded ? "Remove" : "This does not recur"}
            </MenuItem>
          </>
        ) : (
          <MenuItem onSelect={() => change.run({ status: "current" })}>List it again</MenuItem>
        )}
      </Menu>
      {cancelledOn !== null && (
        <ConfirmDialog
          open
          onOpenChange={() => setCancelledOn(null)}
          title={`You cancelled ${merchant}`}
          variant="primary"
          confirmLabel="Save"
          disabled={!cancelledOn}
          onConfirm={() => change.run({ status: "cancelled", cancelledOn })}
        >
          <Field label="Cancelled on" hint="A charge after this day is an alert.">
            <Input type="date" value={cancelledOn} onChange={({ target }) => setCancelledOn(target.value)} />
          </Field>
        </ConfirmDialog>
      )}
    </CardRow>
  );
}
