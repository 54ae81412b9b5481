"use client";

import Link from "next/link";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ActionRow } from "@/components/ui/action-row";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { StuckWork } from "@/inngest/stuck-work";
import { formatCount } from "@/lib/base/counts";

interface StuckWorkRowProps {
  work: StuckWork;
  /** The page that lists what the work was about. */
  listedAt?: string;
}

export function StuckWorkRow({
  work: { event, activity, status, reason, count },
  listedAt,
}: StuckWorkRowProps) {
  const retry = useAction(() => api("/api/tasks/retry", { body: { event } }), { success: "Trying again" });
  const dismiss = useAction(() => api(`/api/tasks?event=${encodeURIComponent(event)}`, { method: "DELETE" }));
  const hasFailed = status === "failed";
  return (
    <ActionRow
      title={
        <>
          {activity}
          <Badge tone={hasFailed ? "danger" : "warning"}>
            {formatCount(count)} {status}
          </Badge>
        </>
      }
      hint={
        <>
          {reason}{" "}
          {hasFailed && listedAt && (
            <Link href={listedAt} className="link">
              See which
            </Link>
          )}
        </>
      }
    >
      {hasFailed && (
        <Button size="sm" variant="ghost" pending={dismiss.pending} onClick={() => dismiss.run()}>
          Dismiss
        </Button>
      )}
      <Button size="sm" pending={retry.pending} onClick={() => retry.run()}>
        Try again
      </Button>
    </ActionRow>
  );
}
