"use client";

import { type ComponentProps, useState } from "react";
import { type Day, daySchema, isPlausibleDay } from "@/lib/base/dates";
import { Input } from "./input";

interface DayInputProps extends Omit<ComponentProps<typeof Input>, "value" | "onChange"> {
  value: Day | null;
  onChange: (day: Day | null) => void;
}

/** While a date is typed it passes through nothing and the year 2, which are kept here and not passed on. */
export function DayInput({ value, onChange, ...props }: DayInputProps) {
  const [typed, setTyped] = useState<string | null>(null);

  function type(text: string) {
    setTyped(text);
    if (daySchema.safeParse(text).success && isPlausibleDay(text)) onChange(text);
  }

  function leave() {
    if (typed === "" && value) onChange(null);
    setTyped(null);
  }

  return (
    <Input
      type="date"
      max="2069-12-31"
      value={typed ?? value ?? ""}
      onChange={({ target }) => type(target.value)}
      onBlur={leave}
      {...props}
    />
  );
}
