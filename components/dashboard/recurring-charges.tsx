import { TrendingUp } from "lucide-react";
import { Amount } from "@/components/ui/amount";
import type { Day } from "@/lib/base/dates";
import { formatMoney, moneyOf } from "@/lib/base/money";
import { roseFrom, type Subscription } from "@/lib/features/alerts/contract";
import { FigureLink } from "./figure-link";
import { ROW_LINK_CLASSES, shortDay } from "./labels";
import { MoreRows } from "./more-rows";
import { Panel } from "./panel";

const SHOWN = 5;

function RecurringRow({ charge, today }: { charge: Subscription; today: Day }) {
  const { merchant, currency, cadence, nextDate: next, varies } = charge;
  const before = roseFrom(charge);
  return (
    <FigureLink filters={{ merchant }} className={ROW_LINK_CLASSES}>
      <span className="flex items-baseline justify-between gap-3">
        <span className="truncate font-medium">{merchant}</span> <Amount money={moneyOf(charge)} />
      </span>{" "}
      <span className="mt-0.5 flex flex-wrap justify-between gap-x-3 text-xs text-subtle">
        {next < today ? "Expected" : "Next"} {shortDay(next)}{" "}
        {before ? (
          <span className="flex items-center gap-1 font-medium text-warning tabular-nums">
            <TrendingUp aria-hidden className="size-3.5" />
            Up from {formatMoney(moneyOf({ amount: before, currency }))}
          </span>
        ) : (
          <span>{varies ? `varies each ${cadence}` : `a ${cadence}`}</span>
        )}
      </span>
    </FigureLink>
  );
}

export function RecurringCharges({ charges, today }: { charges: Subscription[]; today: Day }) {
  return (
    <Panel title="Recurring">
      {charges.length === 0 && (
        <p className="leading-relaxed text-muted">
          Subscriptions and bills show here after their third charge, with the next date and any rise in
          price.
        </p>
      )}
      <MoreRows
        shown={SHOWN}
        rows={charges
          .toSorted((a, b) => Number(!roseFrom(a)) - Number(!roseFrom(b)))
          .map((charge) => (
            <li key={charge.id}>
              <RecurringRow charge={charge} today={today} />
            </li>
          ))}
      />
    </Panel>
  );
}
