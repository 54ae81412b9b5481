"use client";

import { useEffect, useReducer } from "react";
import { useHydrated } from "@/components/hooks/use-hydrated";
import { relativeTime } from "./relative-time";

const TICK_MS = 30_000;

export function TimeAgo({ date, className }: { date: Date | string; className?: string }) {
  const instant = new Date(date);
  const hydrated = useHydrated();
  const [, tick] = useReducer((count: number) => count + 1, 0);

  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    // The server's clock and time zone are not the reader's; the key replaces its text after hydration.
    <time
      key={String(hydrated)}
      suppressHydrationWarning
      dateTime={instant.toISOString()}
      title={
        hydrated ? instant.toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" }) : undefined
      }
      className={className}
    >
      {relativeTime(instant, Date.now())}
    </time>
  );
}
