"use client";

import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";

/** The engine in use, with a test whose result stays on screen. */
export function ModelCard({ name, description }: { name: string; description: string }) {
  const [milliseconds, setMilliseconds] = useState<number | null>(null);
  const test = useAction(() => api<{ milliseconds: number }>("/api/model/test", { method: "POST" }), {
    onSuccess: (result) => setMilliseconds(result.milliseconds),
    inlineError: true,
  });

  function start() {
    setMilliseconds(null);
    test.run();
  }

  return (
    <Card className="space-y-4">
      <div className="flex items-center gap-4">
        <div className="min-w-0 flex-1">
          <p className="font-display text-2xl">{name}</p>
          <p className="mt-1 text-muted">{description}</p>
        </div>
        <Button pending={test.pending} onClick={start}>
          Test
        </Button>
      </div>
      {test.error && <Notice tone="danger">{test.error}</Notice>}
      {milliseconds !== null && (
        <Notice tone="positive">
          It read a test receipt correctly, in {(milliseconds / 1000).toFixed(1)} s.
        </Notice>
      )}
    </Card>
  );
}
