import Link from "next/link";
import type { ReactNode } from "react";
import { Importer } from "@/components/import/importer";
import { hasModel } from "@/lib/platform/ai/engine";
import { AccountMenu } from "./account-menu";
import { CommandPalette } from "./command-palette";
import { LowDiskNotice } from "./low-disk-notice";
import { MainNav, NeedsYouLink } from "./navigation";
import { Wordmark } from "./wordmark";
import { WorkIndicator } from "./work-indicator";

interface AppShellProps {
  account?: string | null;
  currency: string;
  children: ReactNode;
}

/** One header serves both sizes: a sidebar on a desktop, and on a phone a top bar with the links below. */
export function AppShell({ account, currency, children }: AppShellProps) {
  return (
    <div className="min-h-dvh md:pl-56">
      <a
        href="#content"
        className="fixed top-2 left-2 z-50 -translate-y-16 rounded-lg bg-ink px-3.5 py-2 font-medium text-canvas focus:translate-y-0"
      >
        Skip to content
      </a>
      <header className="sticky top-0 z-30 flex items-center gap-1 bg-canvas max-md:h-14 max-md:border-b max-md:pr-2 max-md:pl-4 md:fixed md:inset-y-0 md:left-0 md:w-56 md:flex-col md:items-stretch md:overflow-y-auto md:border-r md:p-3">
        <Link href="/" className="mr-auto flex rounded-md md:mx-2.5 md:mt-4 md:mb-6">
          <Wordmark />
        </Link>
        <CommandPalette canAsk={hasModel()} />
        <NeedsYouLink />
        <MainNav />
        <WorkIndicator />
        <AccountMenu account={account} />
      </header>
      <main
        id="content"
        tabIndex={-1}
        className="mx-auto max-w-6xl px-4 pt-7 pb-28 outline-none sm:px-6 md:pt-12 md:pb-20 lg:px-12"
      >
        <LowDiskNotice />
        {children}
        <Importer currency={currency} />
      </main>
    </div>
  );
}
