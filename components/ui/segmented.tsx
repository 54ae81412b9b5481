"use client";

import { ToggleGroup } from "radix-ui";
import type { ReactNode } from "react";
import { cn } from "./cn";

interface SegmentedProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value | null;
  onChange: (value: Value) => void;
  className?: string;
}

/** One choice among a few, all in view. */
export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
  className,
}: SegmentedProps<Value>) {
  function choose(next: string) {
    const option = options.find((candidate) => candidate.value === next);
    if (option) onChange(option.value);
  }

  return (
    <ToggleGroup.Root
      type="single"
      aria-label={label}
      value={value ?? ""}
      onValueChange={choose}
      className={cn(
        "inline-flex max-w-full overflow-x-auto rounded-[0.625rem] bg-sunken p-0.5 [scrollbar-width:none]",
        className,
      )}
    >
      {options.map((option) => (
        <ToggleGroup.Item
          key={option.value}
          value={option.value}
          className="flex h-8 shrink-0 grow items-center justify-center gap-1.5 rounded-lg border border-transparent px-2.5 text-[0.8125rem] font-medium whitespace-nowrap text-muted -outline-offset-2 transition-colors hover:text-ink aria-checked:border-line-strong aria-checked:bg-surface aria-checked:text-ink aria-checked:shadow-card pointer-coarse:h-9 [&_svg]:size-4"
        >
          {option.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
