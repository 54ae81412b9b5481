import { TidyUp } from "@/components/spending/tidy-up";
import { listUnknownMerchants } from "@/lib/features/memories";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Tidy up" };

export default async function TidyPage() {
  const user = await requireUser();
  return <TidyUp merchants={await listUnknownMerchants(user.id)} />;
}
