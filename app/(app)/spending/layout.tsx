import type { ReactNode } from "react";
import { SPENDING_PAGES } from "@/components/shell/destinations";
import { LinkTabs } from "@/components/ui/link-tabs";
import { PageHeader } from "@/components/ui/page-header";

export default function SpendingLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <PageHeader title="Spending" description="Where the money went, item by item." />
      <LinkTabs label="Spending" pages={SPENDING_PAGES} className="-mt-3 mb-6" />
      {children}
    </>
  );
}
