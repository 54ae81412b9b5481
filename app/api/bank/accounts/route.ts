import { accountSummarySchema, listAccounts } from "@/lib/features/bank";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "List bank accounts", access: "user", response: pageOf(accountSummarySchema) },
  async ({ userId }) => ({ items: await listAccounts(userId), next: null }),
);
