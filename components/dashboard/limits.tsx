import Link from "next/link";
import { memoriesPath } from "@/components/memories/search-params";
import { cn } from "@/components/ui/cn";
import { Progress } from "@/components/ui/progress";
import { formatMoney } from "@/lib/base/money";
import type { LimitStatus } from "@/lib/catalog/rules/types";
import { describeLeft } from "@/lib/features/notes/contract";
import type { Glance } from "@/lib/features/overview";
import { paceOf } from "@/lib/features/spending/contract";
import { GlanceLink } from "./glance-link";
import { ROW_LINK_CLASSES, shortDay } from "./labels";
import { MoreRows } from "./more-rows";
import { Panel } from "./panel";

const SHOWN = 4;

const STANDINGS = {
  over: { words: "Over the limit", tone: "danger" },
  ahead: { words: "Ahead of pace", tone: "warning" },
  "on-pace": { words: "On pace", tone: "accent" },
  within: { words: "Within the limit", tone: "accent" },
} as const;

function LimitRow({ status, position, glance }: { status: LimitStatus; position: number; glance: Glance }) {
  const { limit, spent, left, from, to } = status;
  const { evenMinor, standing } = paceOf(status, glance.today);
  const { words, tone } = STANDINGS[standing];
  const month = { from: glance.month.from, to: glance.month.to };
  return (
    <GlanceLink
      href={`${memoriesPath(month)}&budget=${position}`}
      scroll={false}
      className={cn(ROW_LINK_CLASSES, "space-y-2 py-2 tabular-nums")}
    >
      <span className="flex items-baseline justify-between gap-3">
        <span className="truncate font-medium">{limit.label}</span>{" "}
        <span className={cn("shrink-0", standing === "over" && "text-danger")}>{describeLeft(left)}</span>
      </span>
      <Progress
        label={`Spent of ${limit.label}`}
        value={spent.minor}
        max={limit.amount.minor}
        marker={evenMinor ?? undefined}
        tone={tone}
      />
      <span className="flex flex-wrap justify-between gap-x-3 text-xs text-subtle">
        <span>
          {formatMoney(spent, { trim: true })} of {formatMoney(limit.amount, { trim: true })}
          {limit.period !== "month" && (from === to ? ` on ${shortDay(from)}` : ` from ${shortDay(from)}`)}
        </span>{" "}
        {words}
      </span>
    </GlanceLink>
  );
}

export function Limits({ glance }: { glance: Glance }) {
  return (
    <Panel title="Limits">
      {glance.limits.length === 0 && (
        <p className="leading-relaxed text-muted">
          Write a line such as “Eating out: 150 a month” in{" "}
          <Link href="/notes?note=Budget.md" className="link">
            your budget
          </Link>
          , and see here how the month is going against it.
        </p>
      )}
      <MoreRows
        shown={SHOWN}
        rows={glance.limits.map((status, position) => (
          <li key={`${status.limit.label} ${status.limit.period} ${status.limit.text}`}>
            <LimitRow status={status} position={position} glance={glance} />
          </li>
        ))}
      />
    </Panel>
  );
}
