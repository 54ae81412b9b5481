import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

/** The browser's own element, so that find-in-page opens it. */
export function Disclosure({
  summary,
  children,
  ...props
}: ComponentProps<"details"> & { summary: ReactNode }) {
  return (
    <details {...props}>
      <summary className="flex list-none items-center gap-1.5 rounded-md py-1.5 font-medium text-muted transition-colors select-none hover:text-ink [&::-webkit-details-marker]:hidden">
        <ChevronRight
          aria-hidden
          className="size-4 shrink-0 transition-transform [[open]>summary>&]:rotate-90"
        />
        {summary}
      </summary>
      <div className="pt-2">{children}</div>
    </details>
  );
}
