import { ChevronRight } from "lucide-react";
import Link from "next/link";
import { Card, CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { formatCount } from "@/lib/base/counts";
import { formatMoney } from "@/lib/base/money";
import type { Bundle, NeedsGroup } from "./group";

/** More than these start folded. */
const MOST_UNFOLDED = 3;

function Folded({ rows, stake = [], bundle }: Pick<NeedsGroup, "rows" | "stake"> & { bundle: Bundle }) {
  const { count, summary, unlisted = 0, answers } = bundle;
  return (
    <Card className="p-0 sm:p-0">
      <details open={count <= MOST_UNFOLDED} className="group/bundle">
        <summary className="flex list-none items-center gap-2 rounded-2xl px-4 py-3.5 font-medium select-none hover:bg-sunken/50 group-open/bundle:rounded-b-none sm:px-5 [&::-webkit-details-marker]:hidden">
          <ChevronRight
            aria-hidden
            className="size-4 shrink-0 text-muted transition-transform group-open/bundle:rotate-90"
          />
          <span className="flex-1">{summary}</span>{" "}
          <span className="text-right tabular-nums">
            {stake.map((sum) => formatMoney(sum)).join(" and ")}
          </span>
        </summary>
        <div className="flex flex-wrap items-center justify-end gap-2 border-t bg-sunken/40 px-4 py-2.5 empty:hidden sm:px-5">
          {unlisted > 0 && (
            <p className="mr-auto text-[0.8125rem] text-muted">
              {formatCount(unlisted)} more will follow as you answer these.
            </p>
          )}
          {answers}
        </div>
        <ul className="divide-y border-t">{rows}</ul>
      </details>
    </Card>
  );
}

export function GroupSection({
  group: { title, description, rows, bundle, stake, offer },
}: {
  group: NeedsGroup;
}) {
  return (
    <Section
      title={title}
      description={
        <>
          {description}{" "}
          {offer && (
            <Link href={offer.href} className="link">
              {offer.text}
            </Link>
          )}
        </>
      }
      className="has-[>ul:empty]:hidden"
    >
      {bundle && bundle.count > 1 ? (
        <Folded rows={rows} stake={stake} bundle={bundle} />
      ) : (
        <CardList>{rows}</CardList>
      )}
    </Section>
  );
}
