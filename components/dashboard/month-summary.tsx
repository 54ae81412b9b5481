import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { periodName } from "@/components/spending/period-name";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { Orb } from "@/components/ui/orb";
import { formatDay, monthOf } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import type { Period, Total } from "@/lib/features/memories";
import type { Filters } from "@/lib/features/memories/contract";
import type { Glance } from "@/lib/features/overview";
import { FigureLink, MonthLink } from "./figure-link";
import { filtersOf, formatRounded, PILES, QUIET_LINK_CLASSES, shortDay } from "./labels";

/** In characters. One more would not fit across a phone. */
const LONGEST_LARGE_FIGURE = 13;

function Step({ to, label, children }: { to: Filters | null; label: string; children: ReactNode }) {
  return (
    <Button size="icon" variant="ghost" aria-label={label} asChild={to !== null} disabled={!to}>
      {to ? <MonthLink filters={to}>{children}</MonthLink> : children}
    </Button>
  );
}

function Comparison({ glance: { month, before, narrowing } }: { glance: Glance }) {
  if (!before) return null;
  const gap = month.spent.minor - before.spent.minor;
  const isWholeMonth = before.to === monthOf(before.from).to;
  const when = isWholeMonth ? `in ${formatDay(before.from, { month: "long" })}` : `by ${shortDay(before.to)}`;
  const size = formatRounded({ ...month.spent, minor: Math.abs(gap) });
  return (
    <FigureLink filters={filtersOf(before, narrowing)} className={QUIET_LINK_CLASSES}>
      {gap === 0 ? "The same as" : `${size} ${gap > 0 ? "more" : "less"} than`} {when}
    </FigureLink>
  );
}

function Piles({ month, narrowing }: { month: Partial<Period> & Total; narrowing: Filters }) {
  return (
    <div className="mt-auto pt-3 sm:pt-5">
      <div aria-hidden className="flex h-2 gap-0.5 overflow-hidden rounded-full empty:bg-ink/10">
        {PILES.filter(({ pile }) => month.piles[pile] > 0).map(({ pile, colour }) => (
          <span key={pile} style={{ flexGrow: month.piles[pile], background: colour }} />
        ))}
      </div>
      <ul className="-mx-2 mt-2 -mb-1.5 flex flex-wrap justify-between">
        {PILES.map(({ pile, label }) => (
          <li key={pile}>
            <FigureLink
              filters={{ ...filtersOf(month, narrowing), pile }}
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

export function MonthSummary({ glance }: { glance: Glance }) {
  const { filtered, otherCurrencies, earlier, later, narrowing } = glance;
  const month = filtered ?? glance.month;
  const stepTo = (period: Period | null) => (period && !filtered ? { ...narrowing, ...period } : null);
  const isLong = formatMoney(month.spent).length > LONGEST_LARGE_FIGURE;
  return (
    <div className="flex min-w-0 flex-col">
      <div className="-mt-1 flex items-center">
        <h2 className="flex-1 font-display text-[1.375rem] font-medium tracking-tight">
          {periodName(month)}
        </h2>
        <Step to={stepTo(earlier)} label="Earlier month">
          <ChevronLeft />
        </Step>
        <Step to={stepTo(later)} label="Later month">
          <ChevronRight />
        </Step>
      </div>
      <p className="flex flex-wrap items-baseline sm:mt-2 gap-x-2 text-muted">
        <FigureLink
          filters={filtersOf(month, narrowing)}
          className={cn("figure rounded-md text-ink", !isLong && "text-[2.75rem] leading-13")}
        >
          <Amount money={month.spent} plain />
        </FigureLink>
      </p>
      <p className="flex min-h-5 flex-wrap gap-x-1 text-[0.8125rem] text-subtle">
        {otherCurrencies.map((spent) => (
          <span key={spent.currency}>
            and{" "}
            <FigureLink filters={filtersOf({ ...month, spent }, narrowing)} className={QUIET_LINK_CLASSES}>
              <Amount money={spent} plain />
            </FigureLink>
          </span>
        ))}
        {Object.values(narrowing).some(Boolean) ? "spent on these" : "spent"}
        {glance.before && ","}
        <Comparison glance={glance} />
      </p>
      <Piles month={month} narrowing={narrowing} />
    </div>
  );
}
