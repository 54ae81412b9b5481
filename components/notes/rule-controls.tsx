"use client";

import { Plus, X } from "lucide-react";
import { ToggleGroup } from "radix-ui";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { ENGLISH_MONTHS } from "@/lib/base/months";
import { formatHour, NIGHT_ENDS } from "@/lib/catalog/rules/hours";
import type { Reading } from "@/lib/catalog/rules/reading";
import { AmountInput } from "./amount-input";

export type Options<Value> = (readonly [value: Value, label: string])[];

export const MONTHS: Options<number> = ENGLISH_MONTHS.map((name, index) => [index + 1, name]);
const HOURS: Options<number> = Array.from({ length: 24 }, (_, hour) => [hour, formatHour(hour)]);

interface Control<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value>({
  label,
  options,
  value,
  onChange,
}: Control<Value> & { options: Options<Value> }) {
  return (
    <Field label={label}>
      <Select
        value={options.findIndex(([own]) => own === value)}
        onChange={({ target }) => {
          const option = options[Number(target.value)];
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function Chips<Value>({
  label,
  options,
  value,
  onChange,
}: Control<Value[]> & { options: Options<Value> }) {
  return (
    <fieldset>
      <legend className="mb-1.5 font-medium">{label}</legend>
      <ToggleGroup.Root
        type="multiple"
        value={value.map(String)}
        onValueChange={(chosen) =>
          onChange(options.flatMap(([own]) => (chosen.includes(String(own)) ? [own] : [])))
        }
        className="flex flex-wrap gap-1.5"
      >
        {options.map(([own, text]) => (
          <ToggleGroup.Item
            key={text}
            value={String(own)}
            className="h-8 rounded-lg border border-line-strong px-2.5 text-[0.8125rem] font-medium text-muted transition-colors hover:text-ink aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent pointer-coarse:h-9"
          >
            {text}
          </ToggleGroup.Item>
        ))}
      </ToggleGroup.Root>
    </fieldset>
  );
}

export function Names({ label, hint, value, onChange }: Control<string[]> & { hint?: string }) {
  // The text is kept as typed, so that a comma can be followed by the next name.
  const [text, setText] = useState(value.join(", "));
  function type(typed: string) {
    setText(typed);
    onChange(typed.split(",").flatMap((name) => name.trim() || []));
  }
  return (
    <Field label={label} hint={hint}>
      <Input value={text} onChange={({ target }) => type(target.value)} />
    </Field>
  );
}

export function HourRange({ label, value, onChange }: Control<Reading["hours"]>) {
  const startAt = (from: number | null) =>
    onChange(from === null ? null : { from, to: value?.to ?? NIGHT_ENDS });
  return (
    <div className="grid grid-cols-2 gap-3">
      <Choice<number | null>
        label={label}
        options={[[null, "Any hour"], ...HOURS]}
        value={value?.from ?? null}
        onChange={startAt}
      />
      {value && (
        <Choice
          label="Until"
          options={HOURS}
          value={value.to}
          onChange={(to) => onChange({ ...value, to })}
        />
      )}
    </div>
  );
}

export function MonthSums({ value, onChange }: Omit<Control<Reading["inMonths"]>, "label">) {
  const free = MONTHS.findLast(([month]) => !value.some((other) => other.month === month));
  return (
    <div className="space-y-3">
      {value.map((other, at) => (
        <div key={at} className="grid grid-cols-[1fr_1fr_auto] items-end gap-3">
          <Choice
            label="In"
            options={MONTHS}
            value={other.month}
            onChange={(month) => onChange(value.with(at, { ...other, month }))}
          />
          <Field label="The limit is">
            <AmountInput
              required
              value={other.amount}
              onChange={({ target }) => onChange(value.with(at, { ...other, amount: target.value }))}
            />
          </Field>
          <Button
            size="icon"
            variant="ghost"
            aria-label={`Remove the sum for ${ENGLISH_MONTHS[other.month - 1]}`}
            onClick={() => onChange(value.toSpliced(at, 1))}
          >
            <X />
          </Button>
        </div>
      ))}
      {free && (
        <Button size="sm" onClick={() => onChange([...value, { month: free[0], amount: "" }])}>
          <Plus />
          Another sum for one month
        </Button>
      )}
    </div>
  );
}
