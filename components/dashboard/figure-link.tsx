import type { ComponentProps } from "react";
import { memoriesPath } from "@/components/memories/search-params";
import type { Filters } from "@/lib/features/memories/contract";
import { GlanceLink } from "./glance-link";

type FigureLinkProps = Omit<ComponentProps<typeof GlanceLink>, "href"> & { filters: Filters };

/** Opens the memories behind a figure. */
export function FigureLink({ filters, ...props }: FigureLinkProps) {
  return <GlanceLink href={memoriesPath(filters)} {...props} />;
}

/** Turns the figures and the list to another month, and stays in place. */
export function MonthLink({ filters, ...props }: FigureLinkProps) {
  return <GlanceLink href={memoriesPath(filters)} scroll={false} {...props} />;
}
