"use client";

import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { cn } from "@/components/ui/cn";
import { NEEDS_YOU, PAGES } from "./destinations";
import { useLatestStatus } from "./use-work-status";

const MOST_COUNTED = 99;

interface NavLinkProps {
  page: (typeof PAGES)[number];
  /** Its shape on a phone. On a desktop every link is a row of the sidebar. */
  className: string;
  children: ReactNode;
}

function Shortcut({ page: { href, label, keys } }: Pick<NavLinkProps, "page">) {
  const router = useRouter();
  useShortcut(keys, () => router.push(href), { label: `Go to ${label}` });
  return null;
}

function NavLink({ page: { href, Icon }, className, children }: NavLinkProps) {
  const pathname = usePathname();
  const place = PAGES.find((page) => page.href === pathname)?.within ?? pathname;
  const isCurrent = `${place}/`.startsWith(`${href}/`);
  return (
    <Link
      href={href}
      aria-current={isCurrent ? "page" : undefined}
      className={cn(
        "flex shrink-0 items-center rounded-lg font-medium -outline-offset-2 transition-colors md:h-9 md:gap-1 md:px-1",
        isCurrent ? "text-ink md:bg-sunken" : "text-muted hover:text-ink md:hover:bg-sunken/60",
        className,
      )}
    >
      <span
        className={cn("grid h-7 w-10 place-items-center rounded-full md:w-7.5", isCurrent && "bg-sunken")}
      >
        <Icon aria-hidden strokeWidth={isCurrent ? 2 : 1.7} className="size-4.5 md:size-4" />
      </span>
      {children}
    </Link>
  );
}

/** On a phone, an icon in the top bar. */
export function NeedsYouLink() {
  const { needsYou = 0, failed = 0 } = useLatestStatus() ?? {};
  return (
    <NavLink page={NEEDS_YOU} className="h-10 md:mt-3 md:-mb-3.5">
      <span className="max-md:sr-only">{NEEDS_YOU.label}</span>{" "}
      {needsYou > 0 && (
        <span
          className={cn(
            "mr-1 -ml-1.5 min-w-5 rounded-full px-1.5 text-center text-xs leading-5 tabular-nums md:ml-auto",
            failed > 0 ? "bg-danger-soft text-danger" : "bg-accent-soft text-accent",
          )}
        >
          {needsYou > MOST_COUNTED ? `${MOST_COUNTED}+` : needsYou}
        </span>
      )}
    </NavLink>
  );
}

/** On a phone, the bottom bar. */
export function MainNav() {
  return (
    <nav
      aria-label="Main"
      className="flex max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:border-t max-md:bg-surface max-md:px-1 max-md:pb-[env(safe-area-inset-bottom)] md:mt-3 md:flex-1 md:flex-col md:gap-0.5"
    >
      {[NEEDS_YOU, ...PAGES].map((page) => (
        <Shortcut key={page.href} page={page} />
      ))}
      {PAGES.filter(({ within }) => !within).map((page) => (
        <NavLink
          key={page.href}
          page={page}
          className="max-md:h-15 max-md:flex-1 max-md:flex-col max-md:justify-center max-md:gap-0.5 max-md:text-[0.6875rem]"
        >
          {page.label}
        </NavLink>
      ))}
    </nav>
  );
}
