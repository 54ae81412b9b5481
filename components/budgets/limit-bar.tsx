import { shortDay } from "@/components/dashboard/labels";
import { cn } from "@/components/ui/cn";
import { Progress } from "@/components/ui/progress";
import type { Day } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import type { LimitStatus } from "@/lib/catalog/rules/types";
import { describeLeft } from "@/lib/features/notes/contract";
import { paceOf } from "@/lib/features/spending/contract";

const STANDINGS = {
  over: { words: "Over the limit", tone: "danger" },
  ahead: { words: "Ahead of pace", tone: "warning" },
  "on-pace": { words: "On pace", tone: "accent" },
  within: { words: "Within the limit", tone: "accent" },
} as const;

/** A limit's name, what is left, and its pace. Only spans, so that it can be a link. */
export function LimitBar({ status, today }: { status: LimitStatus; today: Day }) {
  const { limit, spent, carried, left, from, to } = status;
  const { evenMinor, standing } = paceOf(status, today);
  const { words, tone } = STANDINGS[standing];
  const carry = formatMoney({ ...carried, minor: Math.abs(carried.minor) }, { trim: true });
  return (
    <>
      <span className="flex items-baseline justify-between gap-3">
        <span className="truncate font-medium">{limit.label}</span>{" "}
        <span className={cn("shrink-0", standing === "over" && "text-danger")}>{describeLeft(left)}</span>
      </span>
      <Progress
        label={`Spent of ${limit.label}`}
        // What an earlier period overspent is used up before this one begins.
        value={Math.max(0, spent.minor) - Math.min(0, carried.minor)}
        max={limit.amount.minor + Math.max(0, carried.minor)}
        marker={evenMinor === null ? undefined : evenMinor - Math.min(0, carried.minor)}
        tone={tone}
      />
      <span className="flex flex-wrap justify-between gap-x-3 text-xs text-subtle">
        <span>
          {formatMoney(spent, { trim: true })} of {formatMoney(limit.amount, { trim: true })}
          {limit.period !== "month" && (from === to ? ` on ${shortDay(from)}` : ` from ${shortDay(from)}`)}
          {carried.minor !== 0 &&
            (carried.minor > 0 ? `, plus ${carry} rolled over` : `, less ${carry} overspent before`)}
        </span>{" "}
        {words}
      </span>
    </>
  );
}
