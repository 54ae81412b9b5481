import type { ReactNode } from "react";

interface PageHeaderProps {
  title: string;
  description?: string;
  actions?: ReactNode;
}

/** A phone has no room for the description above what the user came for. */
export function PageHeader({ title, description, actions }: PageHeaderProps) {
  return (
    <header className="mb-6 flex flex-wrap items-center justify-between gap-x-4 gap-y-3 sm:mb-8 sm:items-end">
      <div className="min-w-0 grow sm:basis-64">
        <h1 className="font-display text-4xl tracking-tight md:text-[2.625rem]">{title}</h1>
        {description && (
          <p className="mt-1.5 max-w-prose text-[0.9375rem] text-pretty text-muted max-sm:hidden">
            {description}
          </p>
        )}
      </div>
      {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}
