"use client";

import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { cn } from "@/components/ui/cn";
import { PAGES } from "./destinations";

export function MainNav() {
  return (
    <nav
      aria-label="Main"
      className="flex max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:border-t max-md:bg-surface max-md:px-1 max-md:pb-[env(safe-area-inset-bottom)] md:mt-3 md:flex-1 md:flex-col md:gap-0.5"
    >
      {PAGES.map((page) => (
        <NavLink key={page.href} {...page} />
      ))}
    </nav>
  );
}

function NavLink({ href, label, Icon, keys }: (typeof PAGES)[number]) {
  const router = useRouter();
  const current = `${usePathname()}/`.startsWith(`${href}/`);
  useShortcut(keys, () => router.push(href), { label: `Go to ${label}` });
  return (
    <Link
      href={href}
      aria-current={current ? "page" : undefined}
      className={cn(
        "flex items-center rounded-lg font-medium -outline-offset-2 transition-colors",
        "max-md:h-15 max-md:flex-1 max-md:flex-col max-md:justify-center max-md:gap-0.5 max-md:text-[0.6875rem] md:h-9 md:gap-1 md:px-1",
        current ? "text-ink md:bg-sunken" : "text-subtle hover:text-ink md:text-muted md:hover:bg-sunken/60",
      )}
    >
      <span
        className={cn(
          "grid h-7 w-11 place-items-center rounded-full md:w-7.5",
          current && "max-md:bg-sunken",
        )}
      >
        <Icon aria-hidden strokeWidth={current ? 2 : 1.7} className="size-4.5 md:size-4" />
      </span>
      {label}
    </Link>
  );
}
