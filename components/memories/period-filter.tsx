import { useState } from "react";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { type Day, daySchema, monthOf } from "@/lib/dates";

interface Period {
  from: Day | null;
  to: Day | null;
}

function presetsOf(today: Day): Record<string, Period> {
  const year = today.slice(0, 4);
  return {
    "Any time": { from: null, to: null },
    "This month": monthOf(today),
    "Last month": monthOf(today, -1),
    "This year": { from: `${year}-01-01`, to: `${year}-12-31` },
  };
}

const CUSTOM = "Choose dates";

export function PeriodFilter({
  today,
  period,
  onChange,
}: {
  today: Day;
  period: Period;
  onChange: (period: Period) => void;
}) {
  const [isChoosing, setChoosing] = useState(false);
  const presets = presetsOf(today);
  const preset = Object.entries(presets).find(
    ([, { from, to }]) => from === period.from && to === period.to,
  )?.[0];
  const value = isChoosing ? CUSTOM : (preset ?? CUSTOM);

  function choose(name: string) {
    const chosen = presets[name];
    setChoosing(!chosen);
    if (chosen) onChange(chosen);
  }

  const dayInput = (end: keyof Period, label: string) => (
    <Input
      type="date"
      aria-label={label}
      value={period[end] ?? ""}
      onChange={(event) =>
        onChange({ ...period, [end]: daySchema.safeParse(event.target.value).data ?? null })
      }
      className="min-w-0 flex-1 sm:w-40 sm:flex-none"
    />
  );

  return (
    <>
      <Select
        aria-label="Dates"
        value={value}
        onChange={(event) => choose(event.target.value)}
        className="flex-1 sm:w-38 sm:flex-none"
      >
        {[...Object.keys(presets), CUSTOM].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      {value === CUSTOM && (
        <div className="flex items-center gap-2 text-subtle max-sm:w-full">
          {dayInput("from", "From")}to{dayInput("to", "To")}
        </div>
      )}
    </>
  );
}
