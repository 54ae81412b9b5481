import { RotateCw } from "lucide-react";
import Link from "next/link";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { TimeAgo } from "@/components/ui/time-ago";
import { countOf } from "@/lib/base/counts";
import type { ScanReport } from "@/lib/features/loyalty/contract";
import { requestScan } from "./requests";
import { ScanLog } from "./scan-log";

function summarise({ brandHistory, calls, found }: ScanReport): string {
  const searched = countOf(Object.keys(brandHistory).length, "program");
  // Disconnecting a mailbox clears what a scan saw.
  if (calls.length === 0) return `${searched} searched`;
  const finds = [
    found.confirmed > 0 && `${countOf(found.confirmed, "number")} found`,
    found.review > 0 && `${countOf(found.review, "number")} to review`,
    found.deleted > 0 && `${countOf(found.deleted, "number")} that you had removed`,
  ].filter(Boolean);
  return `${searched} searched, ${finds.join(", ") || "nothing found"}`;
}

/** The brand that the scan ended in, and those that it never reached. */
function unfinishedBrands({ brands, brandHistory, calls }: ScanReport) {
  const isUnfinished = (brand: (typeof brands)[number]) =>
    (brandHistory[brand]?.status ?? "searching") === "searching" || brand === calls.at(-1)?.brand;
  return brands.some(isUnfinished) ? brands.filter(isUnfinished) : brands;
}

const mailSettingsButton = (
  <Button size="sm" asChild>
    <Link href="/settings/mail">Mail settings</Link>
  </Button>
);

export function ScanOutcome({ scan }: { scan: ScanReport }) {
  const retry = useAction(() =>
    requestScan({ brands: unfinishedBrands(scan), query: scan.query ?? undefined }),
  );
  const retryButton = (label: string) => (
    <Button size="sm" pending={retry.pending} onClick={() => retry.run()}>
      <RotateCw /> {label}
    </Button>
  );
  const summary = (
    <span>
      {scan.status === "stopped" ? "Scan stopped" : "Scanned"}{" "}
      <TimeAgo date={scan.finishedAt ?? scan.startedAt} />: {summarise(scan)}
    </span>
  );

  return (
    <div className="mb-6 space-y-3">
      {scan.status === "failed" && (
        <Notice tone="danger" title="The scan could not finish" action={retryButton("Retry")}>
          {scan.error}
        </Notice>
      )}
      {scan.status === "done" && scan.error && (
        <Notice tone="warning" title="Some of your mail was not searched" action={mailSettingsButton}>
          {scan.error}
        </Notice>
      )}
      {scan.status === "timed_out" && (
        <Notice tone="warning" title="The scan ran out of time" action={retryButton("Scan the rest")}>
          What it had found is saved.
        </Notice>
      )}
      {scan.status === "stopped" && (
        <Notice title="The scan was stopped early" action={retryButton("Scan the rest")}>
          What it had found is saved.
        </Notice>
      )}
      {scan.calls.length > 0 ? (
        <Disclosure summary={summary}>
          <ScanLog calls={scan.calls} className="max-h-80" />
        </Disclosure>
      ) : (
        scan.status !== "failed" && <p className="font-medium text-muted">{summary}</p>
      )}
    </div>
  );
}
