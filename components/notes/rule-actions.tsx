"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import type { RuleView } from "@/lib/features/notes/contract";

type Status = RuleView["status"];

const setStatus = (ids: string[], status: Status) =>
  api("/api/rules", { method: "PATCH", body: { ids, status } });

/** Accepts or ignores suggestions, with one press. */
export function SuggestionButtons({ ids, isAll = false }: { ids: string[]; isAll?: boolean }) {
  const settle = useAction((status: Status) => setStatus(ids, status), {
    success: (_, status) => (status === "active" ? "Accepted" : "Ignored"),
    undo: () => setStatus(ids, "suggested"),
  });
  return (
    <>
      <Button size="sm" variant="ghost" disabled={settle.pending} onClick={() => settle.run("ignored")}>
        {isAll ? "Ignore all" : "Ignore"}
      </Button>
      <Button size="sm" disabled={settle.pending} onClick={() => settle.run("active")}>
        {isAll ? "Accept all" : "Accept"}
      </Button>
    </>
  );
}

export function TurnOnButton({ id }: { id: string }) {
  const turnOn = useAction(() => setStatus([id], "active"), {
    success: "Turned on",
    undo: () => setStatus([id], "ignored"),
  });
  return (
    <Button size="sm" variant="ghost" pending={turnOn.pending} onClick={() => turnOn.run()}>
      Turn on
    </Button>
  );
}
