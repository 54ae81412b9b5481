import type { ReactNode } from "react";
import { cn } from "./cn";
import { OrbCluster } from "./orb-cluster";

interface EmptyStateProps {
  title: ReactNode;
  description?: ReactNode;
  /** For the lesser cases, "nothing matches" and "all done". Without it, the orbs are shown. */
  icon?: ReactNode;
  heading?: "h1" | "h2" | "h3";
  className?: string;
  /** The next step: a button or two. */
  children?: ReactNode;
}

export function EmptyState({
  title,
  description,
  icon,
  heading: Heading = "h2",
  className,
  children,
}: EmptyStateProps) {
  return (
    <div className={cn("flex flex-col items-center px-4 py-10 text-center", className)}>
      {icon ? (
        <div className="grid size-11 place-items-center rounded-full bg-sunken text-muted [&_svg]:size-5">
          {icon}
        </div>
      ) : (
        <OrbCluster />
      )}
      <Heading className="mt-4 max-w-full font-display text-2xl tracking-tight text-balance">{title}</Heading>
      {description && (
        <p className="mt-1.5 w-full max-w-sm leading-relaxed text-pretty text-muted">{description}</p>
      )}
      {children && <div className="mt-5 flex w-full flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}
