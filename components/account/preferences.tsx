"use client";

import { useOptimistic } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { useHydrated } from "@/components/hooks/use-hydrated";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { countOf } from "@/lib/base/counts";
import type { CurrencyChoice } from "./currency-choices";
import { CurrencyOptions } from "./currency-options";

interface Chosen {
  currency: string;
  timeZone: string;
  convertsCurrencies: boolean;
}

interface PreferencesProps {
  chosen: Chosen;
  /** From the server, whose lists decide what is valid and differ from a browser's. */
  currencies: CurrencyChoice[];
  timeZones: string[];
}

export function Preferences({ chosen, currencies, timeZones }: PreferencesProps) {
  const [shown, show] = useOptimistic(chosen, (before, change: Partial<Chosen>) => ({
    ...before,
    ...change,
  }));
  const save = useAction(
    (change: Partial<Chosen>) =>
      api<{ relabelled?: number }>("/api/account", { method: "PATCH", body: change }),
    {
      success: ({ relabelled }, { currency }) =>
        relabelled
          ? `Saved. Also relabelled as ${currency}: ${countOf(relabelled, "transaction")} with no stated currency.`
          : "Saved",
      optimistic: show,
    },
  );
  const browserZone = useHydrated() ? Intl.DateTimeFormat().resolvedOptions().timeZone : shown.timeZone;

  return (
    <Card className="grid grid-cols-1 gap-5 sm:grid-cols-2">
      <Field label="Currency" hint="For totals, limits, and files that name no currency.">
        <Select value={shown.currency} onChange={(event) => save.run({ currency: event.target.value })}>
          <CurrencyOptions currencies={currencies} />
        </Select>
      </Field>
      <Field
        label="Time zone"
        hint={
          browserZone === shown.timeZone ? (
            "Decides when your day and month begin."
          ) : (
            <button type="button" className="link" onClick={() => save.run({ timeZone: browserZone })}>
              Use this browser's: {browserZone}
            </button>
          )
        }
      >
        <Select value={shown.timeZone} onChange={(event) => save.run({ timeZone: event.target.value })}>
          {[...new Set([...timeZones, shown.timeZone])].map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll("_", " ")}
            </option>
          ))}
        </Select>
      </Field>
      <Switch
        className="col-span-full"
        label="Add up other currencies in reports"
        hint="Fetches the European Central Bank's rates once a day. The sums are approximate, and stored amounts never change."
        checked={shown.convertsCurrencies}
        onCheckedChange={(convertsCurrencies) => save.run({ convertsCurrencies })}
      />
    </Card>
  );
}
