"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { TextField } from "@/components/ui/text-field";
import { typedDecimal } from "@/lib/base/figures";

export function ThresholdForm({ threshold, currency }: { threshold: string; currency: string }) {
  const save = useAction(
    (text: string | null) =>
      api("/api/alerts/settings", {
        method: "PUT",
        body: { returnThreshold: typedDecimal(text ?? "0") ?? text },
      }),
    { success: "Saved" },
  );
  return (
    <TextField
      key={threshold}
      label="Least price"
      hint={`In ${currency}. You are told five days before the return window closes on a lasting thing that cost at least this.`}
      inputMode="decimal"
      stored={threshold}
      pending={save.pending}
      onSave={save.run}
    />
  );
}
