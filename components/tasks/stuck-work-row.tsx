"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import type { StuckWork } from "@/inngest/stuck-work";

export function StuckWorkRow({ work: { event, activity, status, reason, count } }: { work: StuckWork }) {
  const retry = useAction(() => api("/api/tasks/retry", { body: { event } }));
  const dismiss = useAction(() => api(`/api/tasks?event=${encodeURIComponent(event)}`, { method: "DELETE" }));
  const hasFailed = status === "failed";
  return (
    <CardRow className="flex-wrap">
      <div className="min-w-48 flex-1">
        <p className="flex flex-wrap items-center gap-2 font-medium">
          {activity}
          <Badge tone={hasFailed ? "danger" : "warning"}>
            {count.toLocaleString("en-US")} {status}
          </Badge>
        </p>
        <p className="text-[0.8125rem] text-muted">{reason}</p>
      </div>
      {hasFailed && (
        <Button size="sm" variant="ghost" pending={dismiss.pending} onClick={() => dismiss.run()}>
          Dismiss
        </Button>
      )}
      <Button size="sm" pending={retry.pending} onClick={() => retry.run()}>
        Try again
      </Button>
    </CardRow>
  );
}
