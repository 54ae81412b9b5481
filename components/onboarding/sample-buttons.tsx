"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";

const PATH = "/api/sample";

export function LoadSampleButton() {
  const load = useAction(() => api(PATH, { method: "POST" }));
  return (
    <Button variant="primary" pending={load.pending} onClick={() => load.run()}>
      Try sample data
    </Button>
  );
}

export function RemoveSampleButton({ children }: { children: string }) {
  const remove = useAction(() => api(PATH, { method: "DELETE" }));
  return (
    <Button size="sm" className="h-7" pending={remove.pending} onClick={() => remove.run()}>
      {children}
    </Button>
  );
}
