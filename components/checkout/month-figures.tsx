import Link from "next/link";
import { Amount } from "@/components/ui/amount";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { Progress } from "@/components/ui/progress";
import { countOf } from "@/lib/base/counts";
import type { Day } from "@/lib/base/dates";
import { moneyOf, toMinor } from "@/lib/base/money";
import type { Summary } from "@/lib/features/checkout/contract";
import { describeLeft } from "@/lib/features/notes/contract";
import { skippedPath } from "./location";

const LIMITS_SHOWN = 4;
const FOOT_LINK_CLASSES = "link mt-auto self-start text-[0.8125rem]";

interface MonthFiguresProps {
  summary: Summary;
  currency: string;
  today: Day;
}

function NotSpent({ summary: { notSpent }, currency, today }: MonthFiguresProps) {
  const count = notSpent.reduce((total, sum) => total + sum.count, 0);
  return (
    <Card className="flex flex-col gap-2">
      <h2 className="eyebrow">Not spent this month</h2>
      <p className="figure flex flex-wrap gap-x-4 text-4xl">
        {count === 0 && <Amount money={{ minor: 0, currency }} trim />}
        {notSpent.map((sum) => (
          <Amount key={sum.currency} money={moneyOf(sum)} trim className="text-positive" />
        ))}
      </p>
      <p className="text-[0.8125rem] text-pretty text-subtle">
        What you skip adds up here, unless you buy it later.
      </p>
      {count > 0 && (
        <Link href={skippedPath(today)} prefetch={false} className={FOOT_LINK_CLASSES}>
          {countOf(count, "thing")} skipped
        </Link>
      )}
    </Card>
  );
}

function LimitLeft({ name, period, limit, spent, left, currency }: Summary["limits"][number]) {
  const remainder = moneyOf({ amount: left, currency });
  const isOver = remainder.minor < 0;
  return (
    <li className="min-w-0 space-y-1.5">
      <p className="flex items-baseline justify-between gap-3">
        <span className="truncate font-medium">{name}</span>
        <span className={cn("whitespace-nowrap tabular-nums", isOver && "text-danger")}>
          {describeLeft(remainder)}
          {period !== "month" && (period === "day" ? " today" : ` this ${period}`)}
        </span>
      </p>
      <Progress
        label={`Spent of ${name}`}
        value={toMinor(spent, currency)}
        max={toMinor(limit, currency)}
        tone={isOver ? "danger" : "accent"}
      />
    </li>
  );
}

function LeftToSpend({ limits }: { limits: Summary["limits"] }) {
  return (
    <Card className="flex flex-col gap-3 lg:col-span-2">
      <h2 className="eyebrow">Left to spend</h2>
      {limits.length === 0 && (
        <p className="text-muted">With a limit or two in Budget.md, each verdict says what is left.</p>
      )}
      <ul className="grid grid-cols-1 gap-x-8 gap-y-3.5 pb-1 empty:hidden lg:grid-cols-2">
        {limits.slice(0, LIMITS_SHOWN).map((limit) => (
          <LimitLeft key={limit.name + limit.period + limit.currency} {...limit} />
        ))}
      </ul>
      <Link href="/notes?note=Budget.md" className={FOOT_LINK_CLASSES}>
        {limits.length > LIMITS_SHOWN ? `All ${limits.length} limits` : "Open your budget"}
      </Link>
    </Card>
  );
}

export function MonthFigures(props: MonthFiguresProps) {
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
      <NotSpent {...props} />
      <LeftToSpend limits={props.summary.limits} />
    </div>
  );
}
