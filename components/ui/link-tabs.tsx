"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import { cn } from "./cn";
import { TAB_CLASSES, TAB_LIST_CLASSES } from "./tab-classes";

/** On a phone the row is wider than the screen. */
function reveal(link: HTMLAnchorElement | null) {
  link?.scrollIntoView({ block: "nearest", inline: "center" });
}

interface LinkTabsProps {
  label: string;
  pages: { href: string; label: string }[];
  className?: string;
}

/** The pages of one place. */
export function LinkTabs({ label, pages, className }: LinkTabsProps) {
  const pathname = usePathname();
  const current = pages.findLast(({ href }) => pathname.startsWith(href));
  return (
    <nav aria-label={label} className={cn(TAB_LIST_CLASSES, "max-sm:-mx-4 max-sm:px-4", className)}>
      {pages.map((page) => (
        <Link
          key={page.href}
          href={page.href}
          className={TAB_CLASSES}
          {...(page === current && { ref: reveal, "aria-current": "page", "data-state": "active" })}
        >
          {page.label}
        </Link>
      ))}
    </nav>
  );
}
