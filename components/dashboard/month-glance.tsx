import { Card } from "@/components/ui/card";
import type { Glance } from "@/lib/features/overview";
import { Limits } from "./limits";
import { MonthOrbs } from "./month-orbs";
import { MonthSummary } from "./month-summary";
import { NotSpent } from "./not-spent";
import { RecurringCharges } from "./recurring-charges";
import { TopMerchants } from "./top-merchants";
import { Trend } from "./trend";

/** Where space is short, the charts give way, so that memories are in view without scrolling. */
export function MonthGlance({ glance }: { glance: Glance }) {
  return (
    <section aria-label="The month at a glance" className="@container">
      <Card className="grid grid-cols-1 gap-x-8 gap-y-5 pb-3 sm:pb-3 @xl:grid-cols-2">
        <MonthSummary glance={glance} />
        <Trend glance={glance} />
        <MonthOrbs month={glance.month} memories={glance.largest} today={glance.today} />
      </Card>
    </section>
  );
}

/** Beside the list, on a wide screen. Each has a page of its own too. */
export function MonthPanels({ glance }: { glance: Glance }) {
  return (
    <aside aria-label="More of the month" className="space-y-4 max-xl:hidden">
      <Limits glance={glance} />
      <TopMerchants glance={glance} />
      <NotSpent glance={glance} />
      <RecurringCharges charges={glance.recurring} today={glance.today} />
    </aside>
  );
}
