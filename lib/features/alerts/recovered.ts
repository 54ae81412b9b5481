import type { Day } from "@/lib/base/dates";
import type { Payment } from "@/lib/features/memories";
import type { Finding } from "./finding";

interface Raised {
  finding: Finding;
  raisedOn: Day;
  stakeMinor: number;
}

/** For each alert, the money that reached the bank for it after it was raised. A credit counts once, for the earliest. */
export function recoveredBy<Alert extends Raised>(alerts: Alert[], payments: Payment[]): Map<Alert, number> {
  const left = new Map(
    payments
      .filter(({ minor, transactionId, basis }) => minor < 0 && transactionId && basis !== "repayment")
      .map((credit) => [credit, -credit.minor]),
  );
  const recovered = new Map<Alert, number>();
  for (const alert of alerts.toSorted((a, b) => a.raisedOn.localeCompare(b.raisedOn))) {
    const { finding, raisedOn, stakeMinor } = alert;
    let sum = 0;
    for (const [credit, minor] of left) {
      const isFor =
        finding.memoryIds.includes(credit.refundOfId ?? "") ||
        (credit.purchaseId !== null && credit.purchaseId === finding.purchaseId);
      if (!isFor || credit.day < raisedOn || credit.currency !== finding.stake?.currency) continue;
      const taken = Math.min(minor, stakeMinor - sum);
      sum += taken;
      left.set(credit, minor - taken);
    }
    recovered.set(alert, sum);
  }
  return recovered;
}
