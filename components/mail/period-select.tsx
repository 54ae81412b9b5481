"use client";

import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";

export const DEFAULT_MONTHS = 12;

const PERIODS = [
  { months: 3, label: "The last 3 months" },
  { months: DEFAULT_MONTHS, label: "The last year" },
  { months: 36, label: "The last 3 years" },
  { months: 480, label: "All of it" },
];

interface PeriodSelectProps {
  value: number;
  onChange: (months: number) => void;
  allowNone?: boolean;
}

export function PeriodSelect({ value, onChange, allowNone }: PeriodSelectProps) {
  return (
    <Field label="Past mail to fetch">
      <Select value={value} onChange={({ target }) => onChange(Number(target.value))}>
        {PERIODS.map(({ months, label }) => (
          <option key={months} value={months}>
            {label}
          </option>
        ))}
        {allowNone && <option value={0}>None, only new mail</option>}
      </Select>
    </Field>
  );
}
