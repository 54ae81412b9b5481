import { Card } from "@/components/ui/card";
import type { Glance } from "@/lib/features/overview";
import { Limits } from "./limits";
import { MonthOrbs } from "./month-orbs";
import { MonthSummary } from "./month-summary";
import { NotSpent } from "./not-spent";
import { RecurringCharges } from "./recurring-charges";
import { TopMerchants } from "./top-merchants";
import { Trend } from "./trend";

export function MonthGlance({ glance }: { glance: Glance }) {
  return (
    <section aria-label="The month at a glance" className="@container space-y-4">
      <Card className="grid grid-cols-1 gap-x-10 gap-y-5 pb-3 sm:pb-3 @2xl:grid-cols-2">
        <MonthSummary glance={glance} />
        <Trend months={glance.trend} shown={glance.month} />
        <MonthOrbs month={glance.month} memories={glance.largest} today={glance.today} />
      </Card>
      {/* On a phone the panels are swiped through, so that the list stays near. */}
      <div className="relative grid gap-4 *:snap-start max-sm:-mx-4 max-sm:snap-x max-sm:snap-mandatory max-sm:scroll-px-4 max-sm:auto-cols-[min(19rem,86%)] max-sm:grid-flow-col max-sm:overflow-x-auto max-sm:px-4 max-sm:pb-2 sm:grid-cols-2 sm:@max-2xl:*:last:col-span-full sm:@2xl:grid-cols-3">
        <Limits glance={glance} />
        <div className="flex min-w-0 flex-col gap-4">
          <TopMerchants glance={glance} />
          <NotSpent glance={glance} />
        </div>
        <RecurringCharges charges={glance.recurring} today={glance.today} />
      </div>
    </section>
  );
}
