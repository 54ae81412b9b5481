import { Amount } from "@/components/ui/amount";
import { cn } from "@/components/ui/cn";
import type { Glance } from "@/lib/features/overview";
import { FigureLink } from "./figure-link";
import { filtersOf, ROW_LINK_CLASSES } from "./labels";
import { Panel } from "./panel";

export function TopMerchants({ glance: { merchants, month, narrowing } }: { glance: Glance }) {
  const most = Math.max(...merchants.map(({ spent }) => spent.minor));
  return (
    <Panel title="Top merchants">
      {merchants.length === 0 && <p className="text-muted">Nothing was spent in this month.</p>}
      <ol className="empty:hidden">
        {merchants.map(({ name, spent, count }) => (
          <li key={name}>
            <FigureLink
              filters={{ ...filtersOf(month, narrowing), merchant: name }}
              className={cn(ROW_LINK_CLASSES, "relative flex items-baseline gap-2 pb-2.5")}
            >
              <span aria-hidden className="absolute inset-x-2 bottom-1">
                <span
                  className="block h-0.5 rounded-full bg-line-strong"
                  style={{ width: `${(100 * spent.minor) / most}%` }}
                />
              </span>
              <span className="truncate font-medium" title={name}>
                {name}
              </span>{" "}
              {count > 1 && <span className="text-xs text-subtle tabular-nums">×{count}</span>}{" "}
              <Amount money={spent} className="ml-auto" />
            </FigureLink>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
