"use client";

import { type FormEvent, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Sheet } from "@/components/ui/sheet";
import { Switch } from "@/components/ui/switch";
import { formatMoney, toDecimal } from "@/lib/base/money";
import type { Draft } from "@/lib/features/notes/contract";
import type { Suggestion } from "@/lib/features/spending/contract";
import { AmountInput } from "./amount-input";

const COMMON_LIMITS = ["Dining", "Clothing", "Electronics", "Fun money"];
const TRIGGERS = [
  "Shopping after 11 pm",
  "Sales and countdown timers",
  "Feeling bored or stressed",
  "The days after payday",
];

function answersOf(form: FormData, labels: string[], triggers: string[]): Draft {
  const answer = (name: string) => String(form.get(name) ?? "").trim() || undefined;
  const goal = answer("goal") ?? (answer("goalAmount") && "Savings");
  return {
    limits: labels.flatMap((label) => {
      const amount = answer(`limit:${label}`);
      return amount ? { label, amount } : [];
    }),
    goal: goal ? { name: goal, amount: answer("goalAmount") } : undefined,
    waitOver: answer("waitOver"),
    income: answer("income"),
    checking: answer("checking"),
    triggers,
  };
}

export function FirstRunForm({ suggestions, currency }: { suggestions: Suggestion[]; currency: string }) {
  const [open, setOpen] = useState(false);
  const [triggers, setTriggers] = useState<string[]>([]);
  const save = useAction((body: Draft) => api("/api/notes/draft", { body }), {
    success: "Your notes are drafted. Change them as you like.",
    onSuccess: () => setOpen(false),
  });
  const labels = suggestions.length > 0 ? suggestions.map(({ label }) => label) : COMMON_LIMITS;

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    save.run(answersOf(new FormData(event.currentTarget), labels, triggers));
  }

  return (
    <Sheet
      title="Draft your notes"
      description={`Leave out whatever you like. Amounts are in ${currency}.`}
      open={open}
      onOpenChange={setOpen}
      trigger={<Button variant="primary">Answer a few questions</Button>}
      footer={
        <Button variant="primary" type="submit" form="first-run" pending={save.pending}>
          Write my notes
        </Button>
      }
    >
      <form id="first-run" onSubmit={submit} className="space-y-7">
        <fieldset className="grid grid-cols-2 gap-3">
          <legend className="eyebrow mb-3">Monthly limits</legend>
          {labels.map((label) => {
            const suggested = suggestions.find((suggestion) => suggestion.label === label);
            return (
              <Field key={label} label={label} hint={suggested && `Usually ${formatMoney(suggested.usual)}`}>
                <AmountInput
                  name={`limit:${label}`}
                  defaultValue={suggested && Number(toDecimal(suggested.limit.minor, currency))}
                />
              </Field>
            );
          })}
        </fieldset>
        <fieldset className="grid grid-cols-2 gap-3">
          <legend className="eyebrow mb-3">Goals</legend>
          <Field label="Saving for">
            <Input name="goal" maxLength={120} placeholder="An emergency fund" />
          </Field>
          <Field label="It will take">
            <AmountInput name="goalAmount" />
          </Field>
          <Field label="Sleep on anything over" className="col-span-2">
            <AmountInput name="waitOver" />
          </Field>
        </fieldset>
        <fieldset className="grid grid-cols-2 gap-3">
          <legend className="eyebrow mb-3">Where you stand</legend>
          <Field label="Monthly take-home">
            <AmountInput name="income" />
          </Field>
          <Field label="In checking">
            <AmountInput name="checking" />
          </Field>
        </fieldset>
        <fieldset className="space-y-3">
          <legend className="eyebrow mb-3">What leads to purchases you regret</legend>
          {TRIGGERS.map((trigger) => (
            <Switch
              key={trigger}
              label={trigger}
              checked={triggers.includes(trigger)}
              onCheckedChange={(isOn) =>
                setTriggers(TRIGGERS.filter((own) => (own === trigger ? isOn : triggers.includes(own))))
              }
            />
          ))}
        </fieldset>
      </form>
    </Sheet>
  );
}
