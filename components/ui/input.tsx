"use client";

import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";
import { CONTROL_CLASSES } from "./control-classes";
import { useFieldControl } from "./field";

export function Input({ icon, className, ...props }: ComponentProps<"input"> & { icon?: ReactNode }) {
  const control = useFieldControl();
  if (!icon) return <input className={cn(CONTROL_CLASSES, className)} {...control} {...props} />;
  return (
    <div className={cn("relative w-full min-w-0", className)}>
      <span className="pointer-events-none absolute inset-y-0 left-3 grid place-items-center text-subtle [&_svg]:size-4">
        {icon}
      </span>
      <input className={cn(CONTROL_CLASSES, "pl-9")} {...control} {...props} />
    </div>
  );
}
