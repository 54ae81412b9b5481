import type { ReactNode } from "react";
import { SettingsNav } from "@/components/shell/settings-nav";
import { PageHeader } from "@/components/ui/page-header";

export default function SettingsLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <PageHeader title="Settings" />
      <SettingsNav />
      <div className="mt-8 max-w-3xl space-y-10">{children}</div>
    </>
  );
}
