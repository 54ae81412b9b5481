import { useState } from "react";
import { DayInput } from "@/components/ui/day-input";
import { Select } from "@/components/ui/select";
import { type Day, formatDay, monthOf } from "@/lib/base/dates";

interface Period {
  from: Day | null;
  to: Day | null;
}

const isSame = (a: Period, b: Period) => a.from === b.from && a.to === b.to;

function presetsOf(today: Day, chosen: Period, anyTime: Period): Record<string, Period> {
  const year = today.slice(0, 4);
  const presets = {
    "Any time": anyTime,
    "This month": monthOf(today),
    "Last month": monthOf(today, -1),
    "This year": { from: `${year}-01-01`, to: `${year}-12-31` },
    "Last year": { from: `${Number(year) - 1}-01-01`, to: `${Number(year) - 1}-12-31` },
  };
  // The month's figures lead to any whole month, which reads better by name than as two dates.
  const month = chosen.from && monthOf(chosen.from);
  if (!month || !isSame(month, chosen) || Object.values(presets).some((preset) => isSame(preset, month)))
    return presets;
  return { ...presets, [formatDay(month.from, { month: "long", year: "numeric" })]: month };
}

const CUSTOM = "Choose dates";

export function PeriodFilter({
  today,
  period,
  anyTime = { from: null, to: null },
  onChange,
}: {
  today: Day;
  period: Period;
  anyTime?: Period;
  onChange: (period: Period) => void;
}) {
  const [isChoosing, setChoosing] = useState(false);
  const presets = presetsOf(today, period, anyTime);
  const preset = Object.entries(presets).find(([, days]) => isSame(days, period))?.[0];
  const value = isChoosing ? CUSTOM : (preset ?? CUSTOM);

  function choose(name: string) {
    const chosen = presets[name];
    setChoosing(!chosen);
    if (chosen) onChange(chosen);
  }

  const dayInput = (end: keyof Period, label: string) => (
    <DayInput
      aria-label={label}
      value={period[end]}
      onChange={(day) => onChange({ ...period, [end]: day })}
      className="min-w-0 flex-1 sm:w-40 sm:flex-none"
    />
  );

  return (
    <>
      <Select
        aria-label="Dates"
        value={value}
        onChange={(event) => choose(event.target.value)}
        className="flex-1 basis-32 sm:w-42 sm:flex-none sm:basis-auto"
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
