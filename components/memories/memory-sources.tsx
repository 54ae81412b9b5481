import { Landmark, Link2, Mail, Undo2 } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { formatDay } from "@/lib/base/dates";
import type { MemoryDetail } from "@/lib/features/memories/contract";
import { LinkPicker } from "./link-picker";
import { choosePairs } from "./requests";
import { memoriesPath } from "./search-params";

function Source({
  icon,
  note,
  action,
  children,
}: {
  icon: ReactNode;
  note?: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <li className="flex items-center gap-3 px-3 py-2.5">
      <span aria-hidden className="text-subtle [&_svg]:size-4">
        {icon}
      </span>
      <div className="min-w-0 flex-1 wrap-anywhere">
        {children}
        {note && <p className="text-[0.8125rem] text-subtle">{note}</p>}
      </div>
      {action}
    </li>
  );
}

function Match({ memory, transactionId }: { memory: MemoryDetail; transactionId: string }) {
  const pairs = memory.purchaseIds.map((purchaseId) => ({ purchaseId, transactionId }));
  const unlink = useAction(() => choosePairs({ pairs, linked: false }), {
    success: "Unlinked. The receipt and the charge now count separately.",
    undo: () => choosePairs({ pairs, linked: ["user", "kept"].includes(memory.basis) ? true : null }),
  });
  const action = (
    <Button size="sm" variant="ghost" pending={unlink.pending} onClick={() => unlink.run()}>
      Unlink
    </Button>
  );
  return (
    <Source icon={<Link2 />} action={action}>
      <p className="text-muted">{memory.reasons.join(" · ")}</p>
    </Source>
  );
}

export function MemorySources({ memory }: { memory: MemoryDetail }) {
  const [isLinking, setLinking] = useState(false);
  const { charge, receipt, transactionId, refundOfId } = memory;
  return (
    <div className="space-y-2">
      <h3 className="eyebrow">Source</h3>
      <ul className="divide-y rounded-xl border">
        {charge && (
          <Source icon={<Landmark />} note={`${charge.account} · ${formatDay(charge.date)}`}>
            <p className="font-mono text-[0.8125rem]">{memory.descriptor}</p>
            {!receipt &&
              memory.reasons.map((reason) => (
                <p key={reason} className="text-muted">
                  {reason}.
                </p>
              ))}
          </Source>
        )}
        {receipt && (
          <Source icon={<Mail />} note={[receipt.sender, receipt.orderId].filter(Boolean).join(" · ")}>
            <Link href={`/purchases?purchase=${memory.purchaseId}`} className="link">
              {receipt.subject || "The receipt"}
            </Link>
          </Source>
        )}
        {receipt && transactionId && <Match memory={memory} transactionId={transactionId} />}
        {refundOfId && (
          <Source icon={<Undo2 />}>
            <Link href={memoriesPath({ memory: refundOfId })} scroll={false} className="link">
              The purchase that this refunds
            </Link>
          </Source>
        )}
      </ul>
      {!(charge && receipt) &&
        (isLinking ? (
          <LinkPicker
            memoryId={memory.id}
            wanted={charge ? "receipt" : "charge"}
            onLinked={() => setLinking(false)}
          />
        ) : (
          <Button size="sm" variant="ghost" onClick={() => setLinking(true)}>
            <Link2 />
            {charge ? "Link a receipt" : "Link a charge"}
          </Button>
        ))}
    </div>
  );
}
