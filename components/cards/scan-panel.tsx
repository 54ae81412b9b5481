"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import { usePoll } from "@/components/hooks/use-poll";
import type { ScanReport } from "@/lib/features/loyalty/contract";
import { ScanOutcome } from "./scan-outcome";
import { ScanProgress } from "./scan-progress";

const POLL_MS = 700;

/** Changes whenever the cards on the page may have. */
function newsOf({ status, calls }: ScanReport): string {
  return `${status} ${calls.reduce((sum, { tool, found }) => sum + (tool === "readEmail" ? found : 0), 0)}`;
}

export function ScanPanel({ initial }: { initial: ScanReport }) {
  const router = useRouter();
  const isLive = initial.status === "running";
  const { data, mutate } = usePoll<ScanReport>(isLive ? `/api/scans/${initial.id}` : null, {
    every: (scan) => (scan?.status === "running" ? POLL_MS : 0),
    initial,
  });
  const scan = (isLive && data) || initial;

  const news = newsOf(scan);
  const shown = useRef(news);
  useEffect(() => {
    if (shown.current !== news) router.refresh();
    shown.current = news;
  }, [news, router]);

  return scan.status === "running" ? (
    <ScanProgress scan={scan} onStopped={() => mutate()} />
  ) : (
    <ScanOutcome scan={scan} />
  );
}
