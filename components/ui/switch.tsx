"use client";

import { Switch as Primitive } from "radix-ui";
import { type ComponentProps, type ReactNode, useId } from "react";
import { cn } from "./cn";

interface SwitchProps extends Omit<ComponentProps<typeof Primitive.Root>, "id"> {
  label: ReactNode;
  hint?: ReactNode;
}

export function Switch({ label, hint, className, ...props }: SwitchProps) {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className={cn("flex items-center justify-between gap-4", className)}>
      <div className="min-w-0">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {hint && (
          <p id={hintId} className="mt-0.5 text-[0.8125rem] text-subtle">
            {hint}
          </p>
        )}
      </div>
      <Primitive.Root
        id={id}
        aria-describedby={hintId}
        className="h-6 w-10 shrink-0 rounded-full bg-control p-0.5 transition-colors disabled:opacity-55 aria-checked:bg-accent"
        {...props}
      >
        <Primitive.Thumb className="block size-5 rounded-full bg-surface shadow-card transition-transform data-[state=checked]:translate-x-4" />
      </Primitive.Root>
    </div>
  );
}
