import { redirect } from "next/navigation";
import { Conversation } from "@/components/ask/conversation";
import { searchPath, typedIn } from "@/components/ask/location";
import { PageHeader } from "@/components/ui/page-header";
import { hasModel } from "@/lib/platform/ai/engine";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Ask" };

export default async function AskPage({ searchParams }: { searchParams: Promise<{ q?: string }> }) {
  await requireUser();
  if (!hasModel()) redirect(searchPath(typedIn(await searchParams)));
  return (
    <>
      <PageHeader title="Ask" description="Every sum comes from your records, and links to them." />
      <Conversation />
    </>
  );
}
