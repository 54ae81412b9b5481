import { AddSubscription } from "@/components/alerts/add-subscription";
import { SubscriptionRow } from "@/components/alerts/subscription-row";
import { Card, CardList } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/section";
import { dayIn } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import { listSubscriptions } from "@/lib/features/alerts";
import { costsOf, type Subscription } from "@/lib/features/alerts/contract";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Subscriptions" };

const HOW_FOUND = "One shows here after its third charge, or as soon as a receipt says that it renews.";

const totalsOf = (plans: Subscription[]) =>
  costsOf(plans)
    .map(
      ({ currency, monthly, yearly }) =>
        `${formatMoney({ minor: monthly, currency })} a month, ${formatMoney({ minor: yearly, currency })} a year.`,
    )
    .join(" And ");

export default async function SubscriptionsPage() {
  const user = await requireUser();
  const today = dayIn(user.timeZone);
  const all = await listSubscriptions(user.id);
  const add = <AddSubscription today={today} currency={user.currency} />;
  if (all.length === 0) {
    return (
      <Card>
        <EmptyState title="No subscriptions yet" description={HOW_FOUND}>
          {add}
        </EmptyState>
      </Card>
    );
  }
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
      <Section title="Subscriptions" description={totalsOf(plans) || `None yet. ${HOW_FOUND}`} actions={add}>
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
