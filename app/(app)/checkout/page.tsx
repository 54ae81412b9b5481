import Link from "next/link";
import { History } from "@/components/checkout/history";
import { MonthFigures } from "@/components/checkout/month-figures";
import { ParkedRow } from "@/components/checkout/parked-row";
import { TryPurchase } from "@/components/checkout/try-purchase";
import { Button } from "@/components/ui/button";
import { Card, CardList } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { requireUser } from "@/lib/auth/session";
import { PARK_HOURS } from "@/lib/checkout/contract";
import { listDecisions } from "@/lib/checkout/decisions";
import { checkoutSummary } from "@/lib/checkout/summary";

export const metadata = { title: "Checkout" };

const PAGE_SIZE = 30;

export default async function CheckoutPage({ searchParams }: { searchParams: Promise<{ cursor?: string }> }) {
  const [user, { cursor }] = await Promise.all([requireUser(), searchParams]);
  const [summary, history] = await Promise.all([
    checkoutSummary(user.id),
    listDecisions({ userId: user.id, limit: PAGE_SIZE, cursor }),
  ]);

  return (
    <>
      <PageHeader
        title="Checkout"
        description="Before you buy: your goals, what is left this month, and what you already own."
      />
      <div className="space-y-10">
        <MonthFigures summary={summary} currency={user.currency} />
        <Section
          title="Try a purchase"
          description="The answer that the extension would give in a shop. Asking is not buying."
        >
          <TryPurchase currency={user.currency} />
        </Section>
        {summary.parked.length > 0 && (
          <Section title="Parked" description={`Each comes back after ${PARK_HOURS} hours.`}>
            <CardList>
              {summary.parked.map((decision) => (
                <ParkedRow key={decision.id} decision={decision} />
              ))}
            </CardList>
          </Section>
        )}
        <Section title="History">
          {history.items.length > 0 ? (
            <History decisions={history.items} />
          ) : (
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
                <Link href="/checkout">Newest</Link>
              </Button>
            )}
            {history.next && (
              <Button asChild>
                <Link href={`/checkout?cursor=${history.next}`}>Older</Link>
              </Button>
            )}
          </div>
        </Section>
      </div>
    </>
  );
}
