import { CreditCard, NotebookPen, ShoppingBag, Wallet } from "lucide-react";
import Link from "next/link";
import { Badge } from "@/components/ui/badge";
import type { Evidence } from "@/lib/features/checkout/contract";

const ICONS = { budget: Wallet, note: NotebookPen, purchase: ShoppingBag, membership: CreditCard };

export function EvidenceList({ evidence, label = "Evidence" }: { evidence: Evidence[]; label?: string }) {
  if (evidence.length === 0) return <p className="text-muted">No note or past purchase bears on this.</p>;
  return (
    <ul aria-label={label} className="space-y-2.5">
      {evidence.map(({ kind, text, link, fixLink, isGuess }) => {
        const Icon = ICONS[kind];
        return (
          <li key={text} className="flex gap-2.5 text-muted">
            <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-subtle" />
            <span className="min-w-0 wrap-anywhere">
              {link ? (
                <Link href={link} prefetch={false} className="hover:text-ink hover:underline">
                  {text}
                </Link>
              ) : (
                text
              )}{" "}
              {isGuess && <Badge tone="neutral">Guess</Badge>}{" "}
              {fixLink && (
                <Link href={fixLink} prefetch={false} className="link text-[0.8125rem] whitespace-nowrap">
                  This is wrong
                </Link>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
