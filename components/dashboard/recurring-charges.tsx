import { TrendingUp } from "lucide-react";
import { Amount } from "@/components/ui/amount";
import type { Day } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import type { Recurring } from "@/lib/features/memories/contract";
import { FigureLink } from "./figure-link";
import { ROW_LINK_CLASSES, shortDay } from "./labels";
import { MoreRows } from "./more-rows";
import { Panel } from "./panel";

const SHOWN = 5;

function RecurringRow({
  charge: { merchant, amount, every, next, varies, roseFrom },
  today,
}: {
  charge: Recurring;
  today: Day;
}) {
  return (
    <FigureLink filters={{ merchant }} className={ROW_LINK_CLASSES}>
      <span className="flex items-baseline justify-between gap-3">
        <span className="truncate font-medium">{merchant}</span> <Amount money={amount} />
      </span>{" "}
      <span className="mt-0.5 flex flex-wrap justify-between gap-x-3 text-xs text-subtle">
        {next < today ? "Expected" : "Next"} {shortDay(next)}{" "}
        {roseFrom ? (
          <span className="flex items-center gap-1 font-medium text-warning tabular-nums">
            <TrendingUp aria-hidden className="size-3.5" />
            Up from {formatMoney(roseFrom)}
          </span>
        ) : (
          <span>{varies ? `varies each ${every}` : `a ${every}`}</span>
        )}
      </span>
    </FigureLink>
  );
}

export function RecurringCharges({ charges, today }: { charges: Recurring[]; today: Day }) {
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
        rows={charges.map((charge) => (
          <li key={`${charge.merchant} ${formatMoney(charge.amount)} ${charge.next}`}>
            <RecurringRow charge={charge} today={today} />
          </li>
        ))}
      />
    </Panel>
  );
}
