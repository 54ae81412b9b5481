import type { ReactNode } from "react";
import { GoogleQuestion } from "@/components/account/google-question";
import { CategoriesProvider } from "@/components/categories/context";
import { SampleBanner } from "@/components/onboarding/sample-banner";
import { AppShell } from "@/components/shell/app-shell";
import { listCategories } from "@/lib/features/memories";
import { findSample } from "@/lib/features/sample";
import { requireUser } from "@/lib/platform/auth/session";

export default async function AppLayout({ children }: { children: ReactNode }) {
  const user = await requireUser();
  const sample = await findSample(user.id);
  return (
    <AppShell account={user.name ?? user.email ?? "Owner"} currency={user.currency}>
      {sample && <SampleBanner status={sample.status} currency={user.currency} />}
      <GoogleQuestion />
      <CategoriesProvider categories={await listCategories(user.id)}>{children}</CategoriesProvider>
    </AppShell>
  );
}
