import { pageOf } from "@/lib/http/pages";
import { route } from "@/lib/http/route";
import { mailboxSchema } from "@/lib/mail/contract";
import { listMailboxes } from "@/lib/mail/mailboxes/status";

export const GET = route(
  { summary: "List connected mailboxes, with their health", access: "user", response: pageOf(mailboxSchema) },
  async ({ userId }) => ({ items: await listMailboxes(userId), next: null }),
);
