"use client";

import dynamic from "next/dynamic";
import { cn } from "@/components/ui/cn";
import { formatDay } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import type { Glance } from "@/lib/features/overview";
import { MonthLink } from "./figure-link";
import { filtersOf, formatRounded, monthName } from "./labels";

// The chart library is larger than the rest of the page, so it is fetched once the list is on screen.
const TrendBars = dynamic(() => import("./trend-bars").then((module) => module.TrendBars), { ssr: false });

/** The bars are a picture. Over each lies a link, which gives its figure to the keyboard and to screen readers. */
export function Trend({ glance: { trend: months, month: shown, filtered, narrowing } }: { glance: Glance }) {
  return (
    <div className="relative min-h-44 min-w-0 @max-xl:hidden">
      <ul aria-label="Twelve months" className="group/trend flex h-full">
        {months.map((month) => {
          const isShown = !filtered && month.from === shown.from;
          return (
            <li key={month.from} className="group/month min-w-0 flex-1">
              <MonthLink
                filters={filtersOf(month, narrowing)}
                aria-current={isShown ? "date" : undefined}
                className={cn(
                  "flex h-full flex-col items-center rounded-lg py-1 text-[0.6875rem] -outline-offset-2",
                  isShown ? "bg-sunken/70 font-medium" : "text-subtle hover:bg-sunken/50",
                )}
              >
                <span className="sr-only">
                  {monthName(month.from)}: {formatMoney(month.spent)}
                </span>
                <span
                  aria-hidden
                  className={cn(
                    "whitespace-nowrap tabular-nums flex min-w-full justify-center group-first/month:self-start group-last/month:self-end @max-md:hidden group-hover/month:visible! group-has-focus-visible/month:visible!",
                    isShown
                      ? "group-hover/trend:invisible group-has-focus-visible/trend:invisible"
                      : "invisible",
                  )}
                >
                  {formatRounded(month.spent)}
                </span>
                <span aria-hidden className="mt-auto mb-1 h-0.5 w-1/2 rounded-full bg-line-strong" />
                <span aria-hidden>{formatDay(month.from, { month: "short" })}</span>
              </MonthLink>
            </li>
          );
        })}
      </ul>
      <div aria-hidden inert className="pointer-events-none absolute inset-x-0 top-2 bottom-6 @md:top-6">
        <TrendBars months={months} />
      </div>
    </div>
  );
}
