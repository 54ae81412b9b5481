import { AddSubscription } from "@/components/alerts/add-subscription";
import { SubscriptionRow } from "@/components/alerts/subscription-row";
import { CardList } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Section } from "@/components/ui/section";
import { groupBy, sumOf } from "@/lib/base/collections";
import { dayIn } from "@/lib/base/dates";
import { formatMoney, toMinor } from "@/lib/base/money";
import { listSubscriptions } from "@/lib/features/alerts";
import type { Subscription } from "@/lib/features/alerts/contract";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Subscriptions" };

function totalsOf(plans: Subscription[]): string {
  const totals = [...groupBy(plans, ({ currency }) => currency)].map(([currency, own]) => {
    const minor = sumOf(own.map(({ yearly }) => toMinor(yearly, currency)));
    return `${formatMoney({ minor: Math.round(minor / 12), currency })} a month, ${formatMoney({ minor, currency })} a year.`;
  });
  return totals.join(" And ");
}

export default async function SubscriptionsPage() {
  const user = await requireUser();
  const today = dayIn(user.timeZone);
  const all = await listSubscriptions(user.id);
  const current = all.filter(({ status }) => status === "current");
  const [plans, bills] = [current.filter(({ isBill }) => !isBill), current.filter(({ isBill }) => isBill)];
  const ended = all.filter(({ status }) => status !== "current");
  const listOf = (some: Subscription[]) => (
    <CardList>
      {some.map((subscription) => (
        <SubscriptionRow key={subscription.id} subscription={subscription} today={today} />
      ))}
    </CardList>
  );
  return (
    <div className="max-w-3xl space-y-10">
      <Section
        title="Subscriptions"
        description={
          totalsOf(plans) ||
          "None yet. One shows here after its third charge, or as soon as a receipt says that it renews."
        }
        actions={<AddSubscription today={today} currency={user.currency} />}
      >
        {listOf(plans)}
      </Section>
      {bills.length > 0 && (
        <Section title="Bills" description={totalsOf(bills)}>
          {listOf(bills)}
        </Section>
      )}
      {ended.length > 0 && <Disclosure summary="Cancelled, or not recurring">{listOf(ended)}</Disclosure>}
    </div>
  );
}
