import { Check, LoaderCircle, Minus, Square } from "lucide-react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import type { Brand } from "@/lib/catalog/loyalty/programs";
import type { ScanReport } from "@/lib/features/loyalty/contract";
import { MAX_QUERIES } from "@/lib/features/loyalty/contract";
import { ScanLog } from "./scan-log";

/** A brand whose first search is still out has no call yet. */
function brandInHand({ brands, brandHistory, calls }: ScanReport): Brand | undefined {
  return brands.find((brand) => brandHistory[brand]?.attempts.length === 0) ?? calls.at(-1)?.brand;
}

function BrandChip({ scan, brand }: { scan: ScanReport; brand: Brand }) {
  const status = scan.brandHistory[brand]?.status;
  const isFound = status === "found";
  const isCurrent = !isFound && brand === brandInHand(scan);
  return (
    <li
      className={cn(
        "flex items-center gap-1 rounded-full border px-2.5 py-1 text-xs font-medium text-subtle transition-colors [&_svg]:size-3",
        isFound && "border-transparent bg-positive-soft text-positive",
        isCurrent && "border-transparent bg-accent-soft text-accent",
      )}
    >
      {isFound && <Check aria-hidden />}
      {isCurrent && <LoaderCircle aria-hidden className="animate-spin" />}
      {!isCurrent && status === "exhausted" && <Minus aria-hidden />}
      {brand}
      <span className="sr-only">: {status ?? "waiting"}</span>
    </li>
  );
}

export function ScanProgress({ scan, onStopped }: { scan: ScanReport; onStopped: () => void }) {
  const stop = useAction(() => api(`/api/scans/${scan.id}/stop`, { method: "POST" }), {
    onSuccess: onStopped,
  });
  const brand = brandInHand(scan);
  const attempt = Math.max(1, (brand && scan.brandHistory[brand]?.attempts.length) ?? 0);
  const activity = brand ? `Searching ${brand}… (attempt ${attempt}/${MAX_QUERIES})` : "Starting the scan…";
  return (
    <Card className="space-y-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <p role="status" className="font-display text-[1.375rem] leading-7 tracking-tight lining-nums">
            {scan.error ? "The scan is paused" : activity}
          </p>
          <p className="mt-0.5 text-muted">
            {scan.error ?? "Cards are saved as they are found. You can leave this page."}
          </p>
        </div>
        <Button pending={stop.pending} onClick={() => stop.run()}>
          <Square className="scale-75 fill-current" /> Stop
        </Button>
      </div>
      <ul aria-label="Brands" className="flex flex-wrap gap-1.5">
        {scan.brands.map((each) => (
          <BrandChip key={each} scan={scan} brand={each} />
        ))}
      </ul>
      {scan.calls.length > 0 && <ScanLog calls={scan.calls.toReversed()} className="h-40" />}
    </Card>
  );
}
