import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

interface SectionProps extends Omit<ComponentProps<"section">, "title"> {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function Section({ title, description, actions, className, children, ...props }: SectionProps) {
  return (
    <section className={cn("min-w-0 space-y-4", className)} {...props}>
      <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-58">
          <h2 className="font-display text-[1.375rem] leading-7 font-medium tracking-tight">{title}</h2>
          {description && <p className="mt-0.5 max-w-prose text-pretty text-muted">{description}</p>}
        </div>
        {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
