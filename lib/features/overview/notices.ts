import { isOld, listAlerts } from "@/lib/features/alerts";
import type { AlertKind } from "@/lib/features/alerts/contract";
import { listFailingConnections } from "@/lib/features/bank";
import { listCheckoutNeeds } from "@/lib/features/checkout";
import { listMailboxes } from "@/lib/features/mail";
import { isBroken } from "@/lib/features/mail/contract";
import type { Notice } from "@/lib/features/notifications";

const BRIEFS: Record<AlertKind, string> = {
  refund_missing: "A refund is overdue",
  double_charge: "You may have been charged twice",
  overcharge: "A charge is higher than its receipt",
  charged_after_cancelling: "You were charged after cancelling",
  return_window: "A return window is closing",
  trial_ending: "A trial is ending",
  renewal_coming: "A renewal is coming",
  price_rose: "A subscription's price rose",
  points_expiring: "Points are about to expire",
  credit_expiring: "A free night or travel credit is about to expire",
  data_wanted: "Newer bank data is needed",
  repayment_found: "A repayment may have arrived",
};

/** What is worth interrupting someone for. The other questions of Needs you wait for the digest. */
export async function listNotices(userId: string): Promise<Notice[]> {
  const [alerts, { parked }, mailboxes, banks] = await Promise.all([
    listAlerts(userId),
    listCheckoutNeeds(userId),
    listMailboxes(userId),
    listFailingConnections(userId),
  ]);
  return [
    ...alerts
      .filter((alert) => !isOld(alert))
      .map(({ id, kind, text }) => ({ key: id, brief: BRIEFS[kind], text })),
    ...parked.flatMap(({ id, lines }) =>
      lines.map(({ position, name }) => ({
        key: `${id} ${position}`,
        brief: "Something you parked is due",
        text: `Do you still want ${name}?`,
      })),
    ),
    ...banks.map(({ id, problems }) => ({
      key: id,
      brief: "A bank is not syncing",
      text: `A bank is not syncing. ${problems.join(" ")}`,
    })),
    ...mailboxes.filter(isBroken).map(({ id, address }) => ({
      key: id,
      brief: "A mailbox is not syncing",
      text: `${address} is not syncing.`,
    })),
  ];
}
