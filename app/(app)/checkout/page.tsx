import type { SearchParams } from "nuqs/server";
import { History, SkippedInMonth } from "@/components/checkout/history-sections";
import { loadLocation } from "@/components/checkout/location";
import { MonthFigures } from "@/components/checkout/month-figures";
import { parkedRows } from "@/components/checkout/parked-rows";
import { ReplaySection } from "@/components/checkout/replay-section";
import { TryPurchase } from "@/components/checkout/try-purchase";
import { CHECKOUT_PAGES } from "@/components/shell/destinations";
import { CardList } from "@/components/ui/card";
import { LinkTabs } from "@/components/ui/link-tabs";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { dayIn } from "@/lib/base/dates";
import { checkoutSummary } from "@/lib/features/checkout";
import { PARK_HOURS } from "@/lib/features/checkout/contract";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Checkout" };

export default async function CheckoutPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const [user, { cursor, skipped, replay }] = await Promise.all([requireUser(), loadLocation(searchParams)]);
  const summary = await checkoutSummary(user.id);
  // A price can be weighed only against limits in its own currency, and the sample's are in dollars.
  const limited = summary.limits.map((limit) => limit.currency);
  const currency = limited.includes(user.currency) ? user.currency : (limited[0] ?? user.currency);

  return (
    <>
      <PageHeader
        title="Checkout"
        description="Before you buy: your goals, what is left this month, and what you already own."
      />
      <LinkTabs label="Checkout" pages={CHECKOUT_PAGES} className="-mt-4 mb-5" />
      <div className="space-y-10">
        {replay && <ReplaySection user={user} startsAtOnce />}
        <MonthFigures summary={summary} currency={currency} today={dayIn(user.timeZone)} />
        <Section
          title="Try a purchase"
          description="The answer that the extension would give in a shop. Asking is not buying."
        >
          <TryPurchase currency={currency} />
        </Section>
        {summary.parked.length > 0 && (
          <Section title="Parked" description={`Each comes back after ${PARK_HOURS} hours.`}>
            <CardList>{parkedRows(summary.parked)}</CardList>
          </Section>
        )}
        {!replay && <ReplaySection user={user} startsAtOnce={false} />}
        {skipped ? (
          <SkippedInMonth userId={user.id} day={skipped} />
        ) : (
          <History userId={user.id} cursor={cursor ?? undefined} />
        )}
      </div>
    </>
  );
}
