import Link from "next/link";
import { Amount } from "@/components/ui/amount";
import { Card } from "@/components/ui/card";
import type { Summary } from "@/lib/checkout/contract";
import { priceOf } from "./labels";

const LIMITS_SHOWN = 4;

function NotSpent({ sums, currency }: { sums: Summary["notSpent"]; currency: string }) {
  const count = sums.reduce((total, sum) => total + sum.count, 0);
  return (
    <Card className="space-y-2">
      <h2 className="eyebrow">Not spent this month</h2>
      <p className="figure flex flex-wrap gap-x-4">
        {count === 0 && <Amount money={{ minor: 0, currency }} trim />}
        {sums.map((sum) => (
          <Amount key={sum.currency} money={priceOf(sum)} trim />
        ))}
      </p>
      <p className="text-muted">
        {count === 0
          ? "What you skip adds up here."
          : `${count} ${count === 1 ? "thing" : "things"} skipped.`}{" "}
        If a receipt for one arrives later, it comes off the sum.
      </p>
    </Card>
  );
}

function LeftToSpend({ limits }: { limits: Summary["limits"] }) {
  return (
    <Card className="flex flex-col items-start gap-2">
      <h2 className="eyebrow">Left to spend</h2>
      {limits.length === 0 && (
        <p className="text-muted">With a limit or two in Budget.md, each verdict says what is left.</p>
      )}
      <ul className="w-full space-y-1.5 empty:hidden">
        {limits.slice(0, LIMITS_SHOWN).map(({ name, period, left, currency }) => {
          const { minor } = priceOf({ amount: left, currency });
          return (
            <li key={name + period + currency} className="flex justify-between gap-3">
              <span className="truncate">{name}</span>
              <span className="whitespace-nowrap text-muted">
                <Amount money={{ minor: Math.abs(minor), currency }} trim className="font-medium text-ink" />{" "}
                {minor < 0 ? "over" : "left"} {period === "day" ? "today" : `this ${period}`}
              </span>
            </li>
          );
        })}
      </ul>
      <Link href="/notes" className="link mt-auto text-[0.8125rem]">
        {limits.length > LIMITS_SHOWN ? `All ${limits.length} limits` : "Open your notes"}
      </Link>
    </Card>
  );
}

export function MonthFigures({ summary, currency }: { summary: Summary; currency: string }) {
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      <NotSpent sums={summary.notSpent} currency={currency} />
      <LeftToSpend limits={summary.limits} />
    </div>
  );
}
