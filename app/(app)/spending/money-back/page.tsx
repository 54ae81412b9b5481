import Link from "next/link";
import { DebtRow } from "@/components/alerts/debts";
import { PastAlertRow } from "@/components/alerts/past-alert-row";
import { ThresholdForm } from "@/components/alerts/threshold-form";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { Card, CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { countOf } from "@/lib/base/counts";
import { dayIn } from "@/lib/base/dates";
import { countAlerts, gotBack, listPastAlerts, returnThresholdOf } from "@/lib/features/alerts";
import { listDebts } from "@/lib/features/memories";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Money back" };

export default async function MoneyBackPage() {
  const user = await requireUser();
  const [sums, alertCount, past, debts, threshold] = await Promise.all([
    gotBack(user.id),
    countAlerts(user.id),
    listPastAlerts(user.id),
    listDebts(user.id),
    returnThresholdOf(user),
  ]);
  const open = debts.filter((debt) => Number(debt.open) > 0);
  return (
    <div className="max-w-3xl space-y-10">
      <Card>
        <h2 className="eyebrow">Got back</h2>
        <p className="flex flex-wrap gap-x-4">
          {(sums.length > 0 ? sums : [{ minor: 0, currency: user.currency }]).map((sum) => (
            <Amount key={sum.currency} money={sum} className="figure text-4xl leading-13" />
          ))}
        </p>
        <p className="text-muted">Only money that reached your bank after Keepsake pointed it out.</p>
      </Card>
      <Section
        title="Alerts"
        description={`${alertCount === 0 ? "None now." : `${countOf(alertCount, "is", "are")} open.`} Keepsake watches refunds, double charges, return windows, trials and prices.`}
        actions={
          alertCount > 0 && (
            <Button variant="primary" asChild>
              <Link href="/needs-you">Answer in Needs you</Link>
            </Button>
          )
        }
      />
      <Section
        title="Owed to me"
        description={open.length === 0 && "Nothing. Open a memory to say that somebody owes you for it."}
      >
        <CardList>
          {open.map((debt) => (
            <DebtRow key={debt.id} debt={debt} today={dayIn(user.timeZone)} />
          ))}
        </CardList>
      </Section>
      {past.length > 0 && (
        <Section title="Earlier alerts">
          <CardList>
            {past.map((alert) => (
              <PastAlertRow key={alert.id} alert={alert} />
            ))}
          </CardList>
        </Section>
      )}
      <Section title="Return windows">
        <Card>
          <ThresholdForm threshold={threshold} currency={user.currency} />
        </Card>
      </Section>
    </div>
  );
}
