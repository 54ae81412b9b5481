import { listMailboxes } from "@/lib/features/mail";
import { mailboxSchema } from "@/lib/features/mail/contract";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "List connected mailboxes, with their health", access: "user", response: pageOf(mailboxSchema) },
  async ({ userId }) => ({ items: await listMailboxes(userId), next: null }),
);
