import { CardRow } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { Progress } from "@/components/ui/progress";
import { formatMoney } from "@/lib/base/money";
import type { LimitStatus } from "@/lib/catalog/rules/types";
import { describeCoverage, describeLeft, describeRate } from "@/lib/features/notes/contract";

export function LimitRow({ status }: { status: LimitStatus }) {
  const { limit, spent, left, spentIsStated, otherCurrencies } = status;
  const isOver = left.minor < 0;
  return (
    <CardRow className="block space-y-2">
      <p className="flex items-baseline justify-between gap-3 tabular-nums">
        <span className="min-w-0 wrap-anywhere">
          <span className="font-medium">{limit.label}:</span> {describeRate(limit)}
          <span className="sr-only">, </span>
        </span>
        <span className={cn("shrink-0 font-medium", isOver && "text-danger")}>{describeLeft(left)}</span>
      </p>
      <Progress
        label={`Spent of ${limit.label}`}
        value={spent.minor}
        max={limit.amount.minor}
        tone={isOver ? "danger" : "accent"}
      />
      <p className="text-[0.8125rem] text-subtle wrap-anywhere">
        {describeCoverage(limit)}
        {spentIsStated && ` · your note says ${formatMoney(spent)} is spent`}
        {otherCurrencies.length > 0 &&
          ` · not counted, in another currency: ${otherCurrencies.map((amount) => formatMoney(amount)).join(", ")}`}
      </p>
    </CardRow>
  );
}
