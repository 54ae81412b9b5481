import { Pencil } from "lucide-react";
import Link from "next/link";
import { formatRounded, ROW_LINK_CLASSES } from "@/components/dashboard/labels";
import { memoriesPath } from "@/components/memories/search-params";
import { OpenRuleButton } from "@/components/notes/open-rule-button";
import { CardRow } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { type Day, formatDay, monthOf } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import type { LimitStatus } from "@/lib/catalog/rules/types";
import { describeCoverage, describeLeft } from "@/lib/features/notes/contract";
import type { Budget } from "@/lib/features/spending";
import { LimitBar } from "./limit-bar";
import { budgetsPath } from "./location";

function PastMonth({ status: { from, left } }: { status: LimitStatus }) {
  const isOver = left.minor < 0;
  return (
    <li className="max-sm:nth-last-[n+4]:hidden">
      <Link
        href={budgetsPath(from)}
        prefetch={false}
        title={describeLeft(left)}
        className={cn(
          "block rounded-md px-2 py-1 text-xs whitespace-nowrap",
          isOver ? "bg-danger-soft text-danger" : "bg-sunken text-muted",
        )}
      >
        <span className="font-medium">{formatDay(from, { month: "short" })}</span>{" "}
        {formatRounded({ ...left, minor: Math.abs(left.minor) })} {isOver ? "over" : "under"}
      </Link>
    </li>
  );
}

function remarksOn({ limit, to, spentIsStated, otherCurrencies }: LimitStatus): string {
  const others = otherCurrencies.map((amount) => formatMoney(amount)).join(", ");
  return [
    describeCoverage(limit),
    limit.rollsOver && "rolls over",
    limit.writtenOn > to && `set later, on ${formatDay(limit.writtenOn)}`,
    spentIsStated && "spent as your note says",
    others && `not counted, in another currency: ${others}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function LimitCard({
  budget: { status, position, past },
  day,
  today,
}: {
  budget: Budget;
  day: Day;
  today: Day;
}) {
  const { label, ruleId } = status.limit;
  return (
    <CardRow className="items-start py-4 tabular-nums">
      <div className="min-w-0 flex-1 space-y-2">
        {status.shares.length > 0 ? (
          <Link
            href={`${memoriesPath(monthOf(day))}&budget=${position}`}
            prefetch={false}
            className={cn(ROW_LINK_CLASSES, "-mt-1.5 mb-0.5 space-y-2")}
          >
            <LimitBar status={status} today={today} />
          </Link>
        ) : (
          <div className="space-y-2">
            <LimitBar status={status} today={today} />
          </div>
        )}
        <p className="text-xs text-subtle wrap-anywhere">{remarksOn(status)}</p>
        {past.length > 0 && (
          <ul aria-label={`How earlier months of ${label} ended`} className="flex flex-wrap gap-1.5 pt-0.5">
            {past.map((month) => (
              <PastMonth key={month.from} status={month} />
            ))}
          </ul>
        )}
      </div>
      <OpenRuleButton
        form={{ rule: ruleId }}
        size="icon"
        variant="ghost"
        className="-mt-1.5 -mr-2"
        aria-label={`Change the limit on ${label}`}
      >
        <Pencil />
      </OpenRuleButton>
    </CardRow>
  );
}
