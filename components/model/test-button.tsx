"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";

export function TestModelButton() {
  const test = useAction(() => api<{ milliseconds: number }>("/api/model/test", { method: "POST" }), {
    success: ({ milliseconds }) =>
      `The model read a test receipt rightly, in ${(milliseconds / 1000).toFixed(1)} s`,
  });
  return (
    <Button pending={test.pending} onClick={() => test.run()}>
      Test
    </Button>
  );
}
