"use client";

import { type FormEvent, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import type { Analysis, AnalyzeRequest } from "@/lib/features/checkout/contract";
import { ActionBadge } from "./labels";
import { OutcomeButtons } from "./outcome-buttons";
import { VerdictText } from "./verdict-text";

function requestFrom(form: FormData, currency: string): AnalyzeRequest {
  return {
    product: String(form.get("product")),
    cost: Number(form.get("cost")),
    currency,
    website: String(form.get("website")),
    hour: new Date().getHours(),
    // There is no shop page here whose browsing could be scored.
    p_impulse_fast: 0,
    fallback: "built-in",
  };
}

export function TryPurchase({ currency }: { currency: string }) {
  const [analysis, setAnalysis] = useState<Analysis | null>(null);
  const ask = useAction((body: AnalyzeRequest) => api<Analysis>("/api/analyze", { body }), {
    onSuccess: setAnalysis,
    inlineError: true,
  });

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    setAnalysis(null);
    ask.run(requestFrom(new FormData(event.currentTarget), currency));
  }

  return (
    <Card>
      <form onSubmit={submit} className="grid grid-cols-2 items-end gap-3 lg:grid-cols-[1fr_8rem_11rem_auto]">
        <Field label="Product" className="col-span-2 lg:col-span-1">
          <Input name="product" required maxLength={500} placeholder="Noise-cancelling headphones" />
        </Field>
        <Field label={`Price (${currency})`}>
          <Input
            name="cost"
            type="number"
            required
            min={0}
            step="any"
            inputMode="decimal"
            placeholder="349.99"
          />
        </Field>
        <Field label="Shop (optional)">
          <Input name="website" autoCapitalize="none" placeholder="amazon.com" />
        </Field>
        <Button type="submit" variant="primary" pending={ask.pending} className="col-span-2 lg:col-span-1">
          Ask Keepsake
        </Button>
      </form>
      {ask.error && (
        <Notice tone="danger" className="mt-4">
          {ask.error}
        </Notice>
      )}
      <div aria-live="polite">
        {analysis && (
          <section aria-label="Verdict" className="mt-5 space-y-3 border-t pt-5">
            <ActionBadge action={analysis.intervention_action} />
            <VerdictText verdict={analysis} />
            <div className="flex flex-wrap gap-2">
              <OutcomeButtons
                decisionId={analysis.id}
                lines={[{ position: 0, outcome: null }]}
                onDone={() => setAnalysis(null)}
              />
            </div>
          </section>
        )}
      </div>
    </Card>
  );
}
