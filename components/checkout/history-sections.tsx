import Link from "next/link";
import { monthName } from "@/components/dashboard/labels";
import { startOverAt } from "@/components/shell/start-over";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/section";
import { type Day, monthOf } from "@/lib/base/dates";
import { listDecisions, listSkipped } from "@/lib/features/checkout";
import { DecisionList } from "./decision-list";
import { HISTORY_ID } from "./location";

const PAGE_SIZE = 30;

export async function SkippedInMonth({ userId, day }: { userId: string; day: Day }) {
  const decisions = await listSkipped({ userId, ...monthOf(day) });
  const showAll = (
    <Button asChild size="sm">
      <Link href="/checkout" scroll={false}>
        Show all history
      </Link>
    </Button>
  );
  return (
    <Section id={HISTORY_ID} title={`Skipped in ${monthName(day)}`} actions={showAll}>
      <DecisionList decisions={decisions} />
      {decisions.length === 0 && <Card className="text-muted">Nothing was skipped in that month.</Card>}
    </Section>
  );
}

export async function History({ userId, cursor }: { userId: string; cursor?: string }) {
  const { items, next } = await listDecisions({ userId, limit: PAGE_SIZE, cursor }).catch(
    startOverAt("/checkout"),
  );
  return (
    <Section id={HISTORY_ID} title="History">
      <DecisionList decisions={items} />
      {items.length === 0 && (
        <Card>
          <EmptyState
            heading="h3"
            title="Nothing weighed yet"
            description="Try a purchase above, or add the extension and Keepsake will be there when you check out."
          >
            <Button asChild>
              <Link href="/settings/extension">Get the extension</Link>
            </Button>
          </EmptyState>
        </Card>
      )}
      <div className="flex justify-center gap-2 empty:hidden">
        {cursor && (
          <Button asChild variant="ghost">
            <Link href={`/checkout#${HISTORY_ID}`}>Newest</Link>
          </Button>
        )}
        {next && (
          <Button asChild>
            <Link href={`/checkout?cursor=${next}#${HISTORY_ID}`}>Older</Link>
          </Button>
        )}
      </div>
    </Section>
  );
}
