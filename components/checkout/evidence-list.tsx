import { CreditCard, NotebookPen, ShoppingBag, Wallet } from "lucide-react";
import type { Evidence } from "@/lib/features/checkout/contract";

const ICONS = { budget: Wallet, note: NotebookPen, purchase: ShoppingBag, membership: CreditCard };

export function EvidenceList({ evidence }: { evidence: Evidence[] }) {
  if (evidence.length === 0) return <p className="text-muted">No note or past purchase bears on this.</p>;
  return (
    <ul aria-label="Evidence" className="space-y-2.5">
      {evidence.map(({ kind, text }) => {
        const Icon = ICONS[kind];
        return (
          <li key={text} className="flex gap-2.5 text-muted">
            <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-subtle" />
            <span className="min-w-0 wrap-anywhere">{text}</span>
          </li>
        );
      })}
    </ul>
  );
}
