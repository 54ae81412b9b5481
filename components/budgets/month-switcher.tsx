import { ChevronLeft, ChevronRight } from "lucide-react";
import Link from "next/link";
import { monthName } from "@/components/dashboard/labels";
import { Button } from "@/components/ui/button";
import { type Day, monthOf } from "@/lib/base/dates";
import { budgetsPath } from "./location";

function Step({ label, to, Icon }: { label: string; to: Day | null; Icon: typeof ChevronLeft }) {
  return (
    <Button size="icon" aria-label={to ? undefined : label} disabled={!to} asChild={Boolean(to)}>
      {to ? (
        <Link href={budgetsPath(to)} aria-label={label}>
          <Icon />
        </Link>
      ) : (
        <Icon />
      )}
    </Button>
  );
}

export function MonthSwitcher({ day, first, today }: { day: Day; first: Day; today: Day }) {
  const { from, to } = monthOf(day);
  return (
    <div className="flex items-center gap-2">
      <Step label="Earlier" to={first < from ? monthOf(day, -1).from : null} Icon={ChevronLeft} />
      <Step label="Later" to={to < today ? monthOf(day, 1).from : null} Icon={ChevronRight} />
      <h2 className="ml-1 font-display text-xl tracking-tight">{monthName(day)}</h2>
    </div>
  );
}
