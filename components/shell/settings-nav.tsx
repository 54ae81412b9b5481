"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import { TAB_CLASSES, TAB_LIST_CLASSES } from "@/components/ui/tab-classes";
import { SETTINGS_PAGES } from "./destinations";

/** On a phone the row is wider than the screen. */
function reveal(link: HTMLAnchorElement | null) {
  link?.scrollIntoView({ block: "nearest", inline: "center" });
}

export function SettingsNav() {
  const pathname = usePathname();
  const current = SETTINGS_PAGES.findLast(({ href }) => pathname.startsWith(href));
  return (
    <nav aria-label="Settings" className={`${TAB_LIST_CLASSES} max-w-3xl max-sm:-mx-4 max-sm:px-4`}>
      {SETTINGS_PAGES.map((page) => (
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
