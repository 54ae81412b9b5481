import Link from "next/link";
import type { ComponentProps } from "react";
import { MEMORY_LIST_ID, memoriesPath } from "@/components/memories/search-params";
import type { Filters } from "@/lib/memories/contract";

type FigureLinkProps = Omit<ComponentProps<typeof Link>, "href"> & { filters: Filters };

/** Opens the memories behind a figure, and scrolls down to them. */
export function FigureLink({ filters, ...props }: FigureLinkProps) {
  return <Link href={`${memoriesPath(filters)}#${MEMORY_LIST_ID}`} prefetch={false} {...props} />;
}

/** Turns the figures and the list to another month, and stays in place. */
export function MonthLink({ filters, ...props }: FigureLinkProps) {
  return <Link href={memoriesPath(filters)} prefetch={false} scroll={false} {...props} />;
}
