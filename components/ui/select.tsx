"use client";

import { ChevronDown } from "lucide-react";
import type { ComponentProps } from "react";
import { cn } from "./cn";
import { CONTROL_CLASSES } from "./control-classes";
import { useFieldControl } from "./field";

/** The browser's own select: it has the phone's picker, and copes with hundreds of time zones. */
export function Select({ className, ...props }: ComponentProps<"select">) {
  return (
    <div className={cn("relative min-w-0", className)}>
      <select
        className={cn(CONTROL_CLASSES, "appearance-none truncate pr-9")}
        {...useFieldControl()}
        {...props}
      />
      <ChevronDown
        aria-hidden
        className="pointer-events-none absolute inset-y-0 right-3 my-auto size-4 text-subtle"
      />
    </div>
  );
}
