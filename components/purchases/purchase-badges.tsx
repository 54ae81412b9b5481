import { Badge } from "@/components/ui/badge";
import type { Purchase } from "@/lib/features/purchases/contract";

export function PurchaseBadges({ purchase: { kind, status, payLater } }: { purchase: Purchase }) {
  return (
    <>
      {status === "review" && <Badge tone="warning">To review</Badge>}
      {status === "cancelled" && <Badge>Cancelled</Badge>}
      {kind === "refund" && <Badge tone="positive">Refund</Badge>}
      {payLater && <Badge tone="accent">Pay later</Badge>}
    </>
  );
}
