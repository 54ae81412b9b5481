import type { ReactNode } from "react";
import { SETTINGS_PAGES } from "@/components/shell/destinations";
import { LinkTabs } from "@/components/ui/link-tabs";
import { PageHeader } from "@/components/ui/page-header";

export default function SettingsLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <PageHeader title="Settings" />
      <LinkTabs label="Settings" pages={SETTINGS_PAGES} className="max-w-3xl" />
      <div className="mt-8 max-w-3xl space-y-10">{children}</div>
    </>
  );
}
