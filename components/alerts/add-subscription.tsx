"use client";

import { Plus } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import type { Day } from "@/lib/base/dates";
import { typedDecimal } from "@/lib/base/figures";
import { cadenceSchema } from "@/lib/catalog/terms";

export function AddSubscription({ today, currency }: { today: Day; currency: string }) {
  const blank = { merchant: "", amount: "", cadence: "month", nextDate: today };
  const [draft, setDraft] = useState(blank);
  const amount = typedDecimal(draft.amount);
  const add = useAction(() => api("/api/subscriptions", { body: { ...draft, amount } }), {
    success: "Subscription added",
    onSuccess: () => setDraft(blank),
  });
  const control = (field: keyof typeof draft) => ({
    value: draft[field],
    onChange: ({ target }: { target: { value: string } }) => setDraft({ ...draft, [field]: target.value }),
  });
  return (
    <ConfirmDialog
      trigger={
        <Button>
          <Plus />
          Add one
        </Button>
      }
      title="Add a subscription"
      variant="primary"
      confirmLabel="Add"
      disabled={!draft.merchant.trim() || !amount || !draft.nextDate}
      onConfirm={add.run}
    >
      <div className="grid grid-cols-2 gap-4">
        <Field label="Merchant">
          <Input maxLength={60} {...control("merchant")} />
        </Field>
        <Field label={`Price in ${currency}`}>
          <Input inputMode="decimal" {...control("amount")} />
        </Field>
        <Field label="Every">
          <Select {...control("cadence")}>
            {cadenceSchema.options.map((cadence) => (
              <option key={cadence}>{cadence}</option>
            ))}
          </Select>
        </Field>
        <Field label="Next charge">
          <Input type="date" {...control("nextDate")} />
        </Field>
      </div>
    </ConfirmDialog>
  );
}
