"use client";

import { RefreshCw } from "lucide-react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";

export function SyncButton() {
  const sync = useAction(() => api<{ files_changed: string[] }>("/api/sync-memory", { method: "POST" }), {
    success: ({ files_changed: changed }) =>
      changed.length > 0 ? `Took in ${changed.join(", ")}` : "No file has changed",
  });
  return (
    <Button size="sm" pending={sync.pending} onClick={() => sync.run()}>
      <RefreshCw />
      Sync files
    </Button>
  );
}
