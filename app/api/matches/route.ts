import { choosePairs, listDoubtfulMatches } from "@/lib/features/memories";
import { doubtfulMatchSchema, pairChoiceSchema } from "@/lib/features/memories/contract";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List the newest receipts that wait for review, with their candidate charges",
    access: "user",
    response: pageOf(doubtfulMatchSchema),
  },
  async ({ userId }) => ({ items: await listDoubtfulMatches(userId), next: null }),
);

export const PUT = route(
  { summary: "Link or unlink receipts and charges", access: "user", body: pairChoiceSchema },
  ({ userId, body }) => choosePairs({ userId, ...body }),
);
