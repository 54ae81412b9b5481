"use client";

import { CircleAlert, CirclePause, CloudOff, LogIn } from "lucide-react";
import Link from "next/link";
import { ApiError } from "@/components/hooks/api";
import { cn } from "@/components/ui/cn";
import { Orb } from "@/components/ui/orb";
import { formatCount } from "@/lib/base/counts";
import { NEEDS_YOU } from "./destinations";
import { useWorkStatus } from "./use-work-status";

const LINE_CLASSES =
  "flex h-8 items-center gap-1.5 rounded-lg px-1.5 text-[0.8125rem] whitespace-nowrap text-muted tabular-nums md:gap-2.5 md:px-3 [&_svg]:size-4";

/** On a phone, stopped work shows only in the count of Needs you. */
export function WorkIndicator() {
  const { status, error } = useWorkStatus();
  const { pending = 0, failed = 0, paused = 0 } = (!error && status) || {};
  return (
    <div className="flex min-w-0 md:flex-col">
      {/* Announced without the count, which would be read out every second. */}
      <span aria-live="polite" className="sr-only">
        {pending > 0 && "Keepsake is working"}
      </span>
      {error && <Disconnected error={error} />}
      {pending > 0 && (
        <p className={LINE_CLASSES}>
          <Orb pile="need" className="mx-0.5 animate-breathe" />
          <span>
            {formatCount(pending)} <span className="max-md:sr-only">in progress</span>
          </span>
        </p>
      )}
      {paused > 0 && (
        <Link
          href={NEEDS_YOU.href}
          className={cn(LINE_CLASSES, "text-warning hover:bg-warning-soft max-md:hidden")}
        >
          <CirclePause />
          {formatCount(paused)} paused
        </Link>
      )}
      {failed > 0 && (
        <Link
          href={NEEDS_YOU.href}
          className={cn(LINE_CLASSES, "text-danger hover:bg-danger-soft max-md:hidden")}
        >
          <CircleAlert />
          {formatCount(failed)} failed
        </Link>
      )}
    </div>
  );
}

function Disconnected({ error }: { error: Error }) {
  if (error instanceof ApiError && error.status === 401) {
    return (
      <a href="/" className={cn(LINE_CLASSES, "hover:bg-sunken")}>
        <LogIn />
        Sign in again
      </a>
    );
  }
  return (
    <p role="status" className={LINE_CLASSES}>
      <CloudOff />
      <span className="max-md:sr-only">Reconnecting…</span>
    </p>
  );
}
