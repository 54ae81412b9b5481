import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { Orb } from "@/components/ui/orb";
import { formatDay, monthOf } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import type { MonthTotal, Period } from "@/lib/features/memories";
import type { Glance } from "@/lib/features/overview";
import { FigureLink, MonthLink } from "./figure-link";
import { filtersOf, formatRounded, monthName, PILES, shortDay } from "./labels";

/** In characters. One more would not fit across a phone. */
const LONGEST_LARGE_FIGURE = 13;

const QUIET_LINK_CLASSES = "rounded-sm underline decoration-line-strong underline-offset-3 hover:text-ink";

function Step({ to, label, children }: { to: Period | null; label: string; children: ReactNode }) {
  return (
    <Button size="icon" variant="ghost" aria-label={label} asChild={to !== null} disabled={!to}>
      {to ? <MonthLink filters={to}>{children}</MonthLink> : children}
    </Button>
  );
}

function Comparison({ month, before }: { month: MonthTotal; before: NonNullable<Glance["before"]> }) {
  const gap = month.spent.minor - before.spent.minor;
  const isWholeMonth = before.to === monthOf(before.from).to;
  const when = isWholeMonth ? `in ${formatDay(before.from, { month: "long" })}` : `by ${shortDay(before.to)}`;
  const size = formatRounded({ ...month.spent, minor: Math.abs(gap) });
  return (
    <FigureLink filters={filtersOf(before)} className={QUIET_LINK_CLASSES}>
      {gap === 0 ? "The same as" : `${size} ${gap > 0 ? "more" : "less"} than`} {when}
    </FigureLink>
  );
}

function Piles({ month }: { month: MonthTotal }) {
  return (
    <div className="mt-auto pt-5">
      <div aria-hidden className="flex h-2 gap-0.5 overflow-hidden rounded-full empty:bg-ink/10">
        {PILES.filter(({ pile }) => month.piles[pile] > 0).map(({ pile, colour }) => (
          <span key={pile} style={{ flexGrow: month.piles[pile], background: colour }} />
        ))}
      </div>
      <ul className="-mx-2 mt-2 -mb-1.5 flex flex-wrap justify-between">
        {PILES.map(({ pile, label }) => (
          <li key={pile}>
            <FigureLink
              filters={{ ...filtersOf(month), pile }}
              className="block rounded-lg px-2 py-1.5 hover:bg-sunken/60"
            >
              <span className="flex items-center gap-1.5 text-[0.8125rem] text-muted">
                <Orb pile={pile} size={9} />
                {label}
              </span>{" "}
              <Amount money={{ ...month.spent, minor: month.piles[pile] }} trim className="font-medium" />
            </FigureLink>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function MonthSummary({
  glance: { month, before, otherCurrencies, earlier, later },
}: {
  glance: Glance;
}) {
  const isLong = formatMoney(month.spent).length > LONGEST_LARGE_FIGURE;
  return (
    <div className="flex min-w-0 flex-col">
      <div className="-mt-1 flex items-center">
        <h2 className="flex-1 font-display text-[1.375rem] font-medium tracking-tight">
          {monthName(month.from)}
        </h2>
        <Step to={earlier} label="Earlier month">
          <ChevronLeft />
        </Step>
        <Step to={later} label="Later month">
          <ChevronRight />
        </Step>
      </div>
      <p className="mt-2 flex flex-wrap items-baseline gap-x-2 text-muted">
        <FigureLink
          filters={filtersOf(month)}
          className={cn("figure rounded-md text-ink", !isLong && "text-[2.75rem] leading-13")}
        >
          <Amount money={month.spent} plain />
        </FigureLink>
        {otherCurrencies.map((spent) => (
          <span key={spent.currency}>
            and{" "}
            <FigureLink filters={filtersOf({ ...month, spent })} className={QUIET_LINK_CLASSES}>
              <Amount money={spent} plain />
            </FigureLink>
          </span>
        ))}
        spent
      </p>
      <p className="text-[0.8125rem] text-subtle">{before && <Comparison month={month} before={before} />}</p>
      <Piles month={month} />
    </div>
  );
}
