import Link from "next/link";
import { FigureLink } from "@/components/dashboard/figure-link";
import { formatRounded, QUIET_LINK_CLASSES } from "@/components/dashboard/labels";
import { Amount } from "@/components/ui/amount";
import { moneyOf } from "@/lib/base/money";
import type { Report } from "@/lib/features/spending/contract";
import { type Scope, spendingPath } from "./location";
import { periodName } from "./period-name";

interface SummaryProps {
  scope: Scope;
  report: Report;
  before: { scope: Scope; report: Report };
  cameIn: number;
}

const totalOf = ({ total, currency }: Report) => moneyOf({ amount: total, currency });

function Comparison({ report, before }: Pick<SummaryProps, "report" | "before">) {
  if (before.report.groups.length === 0) return null;
  const gap = totalOf(report).minor - totalOf(before.report).minor;
  const size = formatRounded({ minor: Math.abs(gap), currency: report.currency });
  return (
    <FigureLink filters={before.scope} className={QUIET_LINK_CLASSES}>
      {gap === 0 ? "The same as" : `${size} ${gap > 0 ? "more" : "less"} than`} in {periodName(before.scope)}
    </FigureLink>
  );
}

export function Summary({ scope, report, before, cameIn }: SummaryProps) {
  const total = totalOf(report);
  const kept = cameIn - total.minor;
  return (
    <div className="flex min-w-0 flex-col">
      <h2 className="font-display text-[1.375rem] font-medium tracking-tight">{periodName(scope)}</h2>
      <p className="mt-2 flex flex-wrap items-baseline gap-x-2 text-muted">
        {report.approximate && "About"}
        <FigureLink
          filters={scope}
          className="figure rounded-md text-[clamp(1.75rem,9vw,2.75rem)] leading-13 text-ink"
        >
          <Amount money={total} plain />
        </FigureLink>
        {report.apart.map((other) => (
          <span key={other.currency}>
            and{" "}
            <Link href={spendingPath({ ...scope, currency: other.currency })} className={QUIET_LINK_CLASSES}>
              <Amount money={moneyOf(other)} plain />
            </Link>
          </span>
        ))}
        spent
      </p>
      <p className="text-[0.8125rem] text-subtle">
        <Comparison report={report} before={before} />
      </p>
      <p className="mt-auto pt-4 text-muted">
        {cameIn === 0 ? (
          "No money came in on the accounts that Keepsake knows."
        ) : (
          <>
            <Link
              href={spendingPath({ ...scope, income: true })}
              scroll={false}
              className={QUIET_LINK_CLASSES}
            >
              <Amount money={{ ...total, minor: cameIn }} className="font-medium text-ink" />
            </Link>{" "}
            came in, {kept >= 0 ? "and you kept " : "which is "}
            <Amount money={{ ...total, minor: Math.abs(kept) }} className="font-medium text-ink" />
            {kept < 0 && " less than went out"}
            {report.apart.length > 0 && ", leaving other currencies aside"}.
          </>
        )}
      </p>
    </div>
  );
}
