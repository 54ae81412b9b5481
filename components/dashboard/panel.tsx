import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";

export function Panel({
  title,
  className,
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <Card className={cn("flex flex-col gap-2 sm:pb-3.5", className)}>
      <h3 className="eyebrow">{title}</h3>
      {children}
    </Card>
  );
}
