"use client";

import Link, { useLinkStatus } from "next/link";
import type { ComponentProps } from "react";
import { cn } from "@/components/ui/cn";

function Opening() {
  const { pending } = useLinkStatus();
  return pending && <span data-opening hidden />;
}

/** Leads to another view of the same page, which shows no skeleton, so the link itself fades until it opens. */
export function GlanceLink({ className, children, ...props }: ComponentProps<typeof Link>) {
  return (
    <Link
      prefetch={false}
      className={cn("has-data-opening:cursor-progress has-data-opening:opacity-50", className)}
      {...props}
    >
      <Opening />
      {children}
    </Link>
  );
}
