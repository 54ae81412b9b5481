import Link from "next/link";
import { skippedPath } from "@/components/checkout/location";
import { Amount } from "@/components/ui/amount";
import type { Glance } from "@/lib/features/overview";
import { Panel } from "./panel";

export function NotSpent({ glance: { notSpent: sums, month } }: { glance: Glance }) {
  const count = sums.reduce((total, sum) => total + sum.count, 0);
  return (
    <Panel title="Not spent" className="relative gap-1 hover:border-line-strong">
      <Link
        href={count === 0 ? "/checkout" : skippedPath(month.from)}
        prefetch={false}
        className="flex flex-wrap items-baseline gap-x-2.5 text-[0.8125rem] text-subtle after:absolute after:inset-0"
      >
        {sums.map((sum) => (
          <Amount key={sum.currency} money={sum} trim className="figure text-positive" />
        ))}{" "}
        {count === 0 ? "What you skip at checkout adds up here." : `${count} skipped at checkout`}
      </Link>
    </Panel>
  );
}
