import { Amount } from "@/components/ui/amount";
import { cn } from "@/components/ui/cn";
import { toMinor } from "@/lib/base/money";
import type { Purchase } from "@/lib/features/purchases/contract";

export function PurchaseAmount({ purchase, className }: { purchase: Purchase; className?: string }) {
  const { amount, currency, kind, status } = purchase;
  if (amount === null) return <span className="whitespace-nowrap text-subtle">No total</span>;
  const minor = toMinor(amount, currency) * (kind === "refund" ? -1 : 1);
  return (
    <Amount
      money={{ minor, currency }}
      className={cn(status === "cancelled" && "text-subtle line-through", className)}
    />
  );
}
