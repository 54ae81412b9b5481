import { Sparkles } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import type { MemoryView } from "@/lib/features/memories/contract";

export function MemoryBadges({ memory, inRow }: { memory: MemoryView; inRow?: boolean }) {
  return (
    <>
      {memory.purchaseId && memory.transactionId && (
        <Badge tone="accent">
          <Sparkles aria-hidden />
          <span className={inRow ? "max-sm:sr-only" : undefined}>Enriched</span>
        </Badge>
      )}
      {memory.basis === "receipt" && <Badge>Receipt</Badge>}
      {memory.basis === "remainder" && <Badge>Still to be charged</Badge>}
      {memory.isPending && <Badge>Pending</Badge>}
    </>
  );
}
