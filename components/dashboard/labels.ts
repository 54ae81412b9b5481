import { type Day, formatDay } from "@/lib/base/dates";
import { decimalsOf, formatMoney, type Money } from "@/lib/base/money";
import type { Period, PileName } from "@/lib/features/memories";
import { type Filters, PILE_LABELS } from "@/lib/features/memories/contract";

export const PILES: { pile: PileName; label: string; colour: string }[] = [
  { pile: "need", label: PILE_LABELS.need, colour: "var(--color-need-glow)" },
  { pile: "want", label: PILE_LABELS.want, colour: "var(--color-want-glow)" },
  { pile: "cut", label: PILE_LABELS.cut, colour: "var(--color-cut-glow)" },
  { pile: "unsorted", label: "Unsorted", colour: "var(--color-unsorted-glow)" },
];

export const ROW_LINK_CLASSES = "-mx-2 block rounded-lg px-2 py-1.5 hover:bg-sunken/60";

export const QUIET_LINK_CLASSES =
  "rounded-sm underline decoration-line-strong underline-offset-3 hover:text-ink";

export const monthName = (day: Day) => formatDay(day, { month: "long", year: "numeric" });
export const shortDay = (day: Day) => formatDay(day, { month: "short", day: "numeric" });

/** Without the cents, where a figure is only for comparing. */
export function formatRounded({ minor, currency }: Money): string {
  const unit = 10 ** decimalsOf(currency);
  return formatMoney({ minor: Math.round(minor / unit) * unit, currency }, { trim: true });
}

export const filtersOf = (
  { from, to, spent }: Partial<Period> & { spent: Money },
  narrowing?: Filters,
): Filters => ({
  ...narrowing,
  from,
  to,
  currency: spent.currency,
});
