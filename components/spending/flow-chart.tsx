import { GlanceLink } from "@/components/dashboard/glance-link";
import { monthName } from "@/components/dashboard/labels";
import { cn } from "@/components/ui/cn";
import { formatDay } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import type { Flow } from "@/lib/features/spending";
import { type Scope, spendingPath } from "./location";

const SERIES = [
  { field: "cameIn", label: "In", classes: "bg-need-glow" },
  { field: "wentOut", label: "Out", classes: "bg-unsorted-glow" },
] as const;

/** Each month is a link whose text gives its figures, so the bars are only a picture. */
export function FlowChart({ months, scope, currency }: { months: Flow[]; scope: Scope; currency: string }) {
  const most = Math.max(1, ...months.flatMap(({ cameIn, wentOut }) => [cameIn, wentOut]));
  const money = (minor: number) => formatMoney({ minor, currency });
  const hasIncome = months.some(({ cameIn }) => cameIn > 0);
  const series = SERIES.filter(({ field }) => hasIncome || field === "wentOut");
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <p aria-hidden className="flex justify-end gap-3 text-xs text-subtle">
        {series.map(({ label, classes }) => (
          <span key={label} className="flex items-center gap-1.5">
            <span className={cn("size-2 rounded-full", classes)} />
            {label}
          </span>
        ))}
      </p>
      <ul aria-label="In and out, by month" className="flex h-28 grow sm:min-h-36">
        {months.map((month, index) => {
          const { from, to, cameIn, wentOut } = month;
          const isShown = from === scope.from && to === scope.to;
          const flow = hasIncome
            ? `${money(cameIn)} in, ${money(wentOut)} out, ${money(cameIn - wentOut)} kept`
            : `${money(wentOut)} out`;
          const text = `${monthName(from)}: ${flow}`;
          return (
            <li key={from} className="min-w-0 flex-1">
              <GlanceLink
                href={spendingPath({ ...scope, from, to })}
                scroll={false}
                title={text}
                aria-current={isShown ? "date" : undefined}
                className={cn(
                  "flex h-full flex-col items-center gap-1 rounded-lg py-1 text-[0.6875rem] -outline-offset-2",
                  isShown ? "bg-sunken/70 font-medium" : "text-subtle hover:bg-sunken/50",
                )}
              >
                <span className="sr-only">{text}</span>
                <span aria-hidden className="flex w-3/4 grow items-end justify-center gap-px">
                  {series.map(({ field, classes }) => (
                    <span
                      key={field}
                      className={cn("min-h-px max-w-4 flex-1 rounded-t", classes)}
                      style={{ height: `${(100 * Math.max(0, month[field])) / most}%` }}
                    />
                  ))}
                </span>
                <span aria-hidden className={cn(months.length > 12 && index % 3 > 0 && "invisible")}>
                  {formatDay(from, { month: "short" })}
                </span>
              </GlanceLink>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
