"use client";

import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { cn } from "@/components/ui/cn";
import { NEEDS_YOU } from "./destinations";
import { useLatestStatus } from "./use-work-status";

const MOST_COUNTED = 99;

/** A row of the sidebar on a desktop, and an icon in the top bar on a phone. */
export function NeedsYouLink() {
  const { href, label, Icon, keys } = NEEDS_YOU;
  const router = useRouter();
  const current = usePathname() === href;
  const count = useLatestStatus()?.needsYou ?? 0;
  useShortcut(keys, () => router.push(href), { label: `Go to ${label}` });
  return (
    <Link
      href={href}
      aria-current={current ? "page" : undefined}
      className={cn(
        "flex h-9 shrink-0 items-center rounded-lg px-1 font-medium -outline-offset-2 transition-colors md:mt-3 md:-mb-3.5 md:gap-1",
        current ? "bg-sunken text-ink" : "text-muted hover:bg-sunken/60 hover:text-ink",
      )}
    >
      <span className="grid w-7.5 place-items-center">
        <Icon aria-hidden strokeWidth={current ? 2 : 1.7} className="size-4" />
      </span>
      <span className="max-md:sr-only">{label}</span>{" "}
      {count > 0 && (
        <span className="mr-1 ml-auto min-w-5 rounded-full bg-accent-soft px-1.5 text-center text-xs leading-5 text-accent tabular-nums">
          {count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}
        </span>
      )}
    </Link>
  );
}
