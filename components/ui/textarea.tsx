"use client";

import type { ComponentProps } from "react";
import { cn } from "./cn";
import { CONTROL_CLASSES } from "./control-classes";
import { useFieldControl } from "./field";

export function Textarea({ className, ...props }: ComponentProps<"textarea">) {
  return (
    <textarea
      className={cn(CONTROL_CLASSES, "h-auto min-h-20 py-2 leading-relaxed pointer-coarse:h-auto", className)}
      {...useFieldControl()}
      {...props}
    />
  );
}
