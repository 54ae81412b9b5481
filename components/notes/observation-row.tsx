"use client";

import { api } from "@/components/hooks/api";
import { useAnswer } from "@/components/hooks/use-answer";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { TimeAgo } from "@/components/ui/time-ago";
import type { ListedObservation } from "@/lib/features/notes";

export function ObservationRow({ observation }: { observation: ListedObservation }) {
  const { id, note, text, seenAt } = observation;
  const undo = useAnswer(() => api(`/api/observations/${id}`, { method: "DELETE" }), {
    success: `Removed from ${note}. Keepsake will not note it again.`,
  });
  if (undo.isAnswered) return null;
  return (
    <CardRow>
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p>{text}</p>
        <p className="text-[0.8125rem] text-subtle">
          {note} · <TimeAgo date={seenAt} />
        </p>
      </div>
      <Button size="sm" variant="ghost" onClick={() => undo.run()}>
        Undo
      </Button>
    </CardRow>
  );
}
