import Link from "next/link";
import { LimitBar } from "@/components/budgets/limit-bar";
import { memoriesPath } from "@/components/memories/search-params";
import { cn } from "@/components/ui/cn";
import type { Glance } from "@/lib/features/overview";
import { mostPressingFirst } from "@/lib/features/spending/contract";
import { GlanceLink } from "./glance-link";
import { ROW_LINK_CLASSES } from "./labels";
import { MoreRows } from "./more-rows";
import { Panel } from "./panel";

const SHOWN = 4;

export function Limits({ glance }: { glance: Glance }) {
  return (
    <Panel title="Limits">
      {glance.limits.length === 0 && (
        <p className="leading-relaxed text-muted">
          <Link href="/spending/budgets" className="link">
            Set a limit
          </Link>
          , and see here how the month is going against it.
        </p>
      )}
      <MoreRows
        shown={SHOWN}
        rows={mostPressingFirst(glance.limits, glance.today).map(({ status, position }) => (
          <li key={status.limit.ruleId}>
            <GlanceLink
              href={`${memoriesPath({ from: glance.month.from, to: glance.month.to })}&budget=${position}`}
              scroll={false}
              className={cn(ROW_LINK_CLASSES, "space-y-2 py-2 tabular-nums")}
            >
              <LimitBar status={status} today={glance.today} />
            </GlanceLink>
          </li>
        ))}
      />
    </Panel>
  );
}
