import { FigureLink } from "@/components/dashboard/figure-link";
import { formatRounded } from "@/components/dashboard/labels";
import { Amount } from "@/components/ui/amount";
import { CardList, CardRow } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { countOf } from "@/lib/base/counts";
import { type Money, moneyOf } from "@/lib/base/money";
import type { Filters, Grouping } from "@/lib/features/memories/contract";
import { filtersOfGroup, type Report } from "@/lib/features/spending/contract";
import type { Scope } from "./location";

const SHOWN = 30;
const MOST_LISTED = 300;

interface Row {
  key: string;
  label: string;
  count: number;
  spent: Money;
  filters: Filters;
  before: { spent: Money; filters: Filters } | null;
}

function GroupRow({
  row: { label, count, spent, filters, before },
  most,
  total,
}: {
  row: Row;
  most: number;
  total: number;
}) {
  const share = total > 0 && spent.minor > 0 ? Math.round((100 * spent.minor) / total) : null;
  return (
    <CardRow className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-4 gap-y-1 py-2.5 hover:bg-sunken/50 sm:grid-cols-[13rem_minmax(0,1fr)_7rem_7rem]">
      <FigureLink
        filters={filters}
        className="truncate font-medium outline-none after:absolute after:inset-0 after:rounded-xl after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2"
      >
        {label}{" "}
        <span className="text-xs font-normal text-subtle">
          <span aria-hidden>×{count}</span>
          <span className="sr-only">{countOf(count, "memory", "memories")}</span>
        </span>
      </FigureLink>
      <span className="row-start-2 flex items-center gap-2 text-xs text-subtle tabular-nums sm:col-start-2 sm:row-start-1">
        <span
          aria-hidden
          className="h-1.5 min-w-1 rounded-full bg-accent/60"
          style={{ width: `${(80 * Math.max(0, spent.minor)) / most}%` }}
        />
        {share !== null && `${share || "<1"}%`}
      </span>
      <Amount money={spent} className="text-right font-medium sm:col-start-4 sm:row-start-1" />
      {before && (
        <FigureLink
          filters={before.filters}
          className="relative row-start-2 justify-self-end text-xs text-subtle tabular-nums hover:text-ink hover:underline sm:col-start-3 sm:row-start-1"
        >
          was {formatRounded(before.spent)}
        </FigureLink>
      )}
    </CardRow>
  );
}

interface GroupsProps {
  by: Grouping;
  scope: Scope;
  report: Report;
  before: { scope: Scope; report: Report };
}

function rowsOf({ by, scope, report, before }: GroupsProps): Row[] {
  const { currency } = report;
  const earlier = new Map(by === "month" ? [] : before.report.groups.map((group) => [group.key, group]));
  const present = new Set(report.groups.map(({ key }) => key));
  // What stopped altogether is the largest change there is, but the merchants that did are too many to list.
  const stopped = [...earlier.values()].filter(({ key }) => by !== "merchant" && !present.has(key));
  return [...report.groups, ...stopped.map((group) => ({ ...group, amount: "0", count: 0 }))]
    .slice(0, MOST_LISTED)
    .map(({ key, label, count, amount }) => {
      const was = earlier.get(key);
      return {
        key,
        label,
        count,
        spent: moneyOf({ amount, currency }),
        filters: filtersOfGroup(scope, by, key),
        before: was
          ? { spent: moneyOf({ ...was, currency }), filters: filtersOfGroup(before.scope, by, key) }
          : null,
      };
    });
}

export function Groups(props: GroupsProps) {
  const { report, by } = props;
  const rows = rowsOf(props);
  const most = Math.max(1, ...rows.map(({ spent }) => spent.minor));
  const total = moneyOf({ amount: report.total, currency: report.currency }).minor;
  const listOf = (some: Row[]) => (
    <CardList>
      {some.map((row) => (
        <GroupRow key={row.key} row={row} most={most} total={total} />
      ))}
    </CardList>
  );
  const unlisted = report.groups.slice(MOST_LISTED);
  const rest = unlisted.reduce(
    (sum, group) => sum + moneyOf({ ...group, currency: report.currency }).minor,
    0,
  );
  return (
    <div className="space-y-3">
      {listOf(rows.slice(0, SHOWN))}
      {rows.length > SHOWN && (
        <Disclosure summary={`${rows.length - SHOWN + unlisted.length} more`}>
          {listOf(rows.slice(SHOWN))}
          {unlisted.length > 0 && (
            <p className="mt-3 text-muted">
              The smallest {unlisted.length} come to{" "}
              <Amount money={{ minor: rest, currency: report.currency }} />.
            </p>
          )}
        </Disclosure>
      )}
      {by === "tag" && (
        <p className="text-[0.8125rem] text-subtle">
          A memory counts under each of its tags, so these can add up to more than the total.
        </p>
      )}
    </div>
  );
}
