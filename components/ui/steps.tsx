import { Check } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

export function Steps({ className, ...props }: ComponentProps<"ol">) {
  return <ol className={cn("[counter-reset:step]", className)} {...props} />;
}

export function Step({ title, done, children }: { title?: ReactNode; done?: boolean; children?: ReactNode }) {
  return (
    <li className="group/step relative flex gap-3.5 pb-5 [counter-increment:step] last:pb-0">
      <span className="absolute top-7 bottom-1 left-3 border-l group-last/step:hidden" />
      <span
        className={cn(
          "grid size-6 shrink-0 place-items-center rounded-full text-xs font-medium tabular-nums",
          done ? "bg-positive-soft text-positive" : "bg-sunken text-muted before:content-[counter(step)]",
        )}
      >
        {done && <Check role="img" aria-label="Done" className="size-3.5" />}
      </span>
      <div className="min-w-0 flex-1 space-y-1.5 pt-0.5">
        {title && <p className="font-medium">{title}</p>}
        {children && <div className="space-y-2.5 text-muted">{children}</div>}
      </div>
    </li>
  );
}
