import type { ComponentProps } from "react";
import { cn } from "./cn";

export function Kbd({ className, ...props }: ComponentProps<"kbd">) {
  return (
    <kbd
      className={cn(
        "inline-grid h-5 min-w-5 place-items-center rounded-[0.3125rem] border border-line-strong bg-surface px-1 font-sans text-[0.6875rem] leading-none font-medium text-muted",
        className,
      )}
      {...props}
    />
  );
}
