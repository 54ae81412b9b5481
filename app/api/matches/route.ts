import { pageOf } from "@/lib/http/pages";
import { route } from "@/lib/http/route";
import { doubtfulMatchSchema, pairChoiceSchema } from "@/lib/memories/contract";
import { listDoubtfulMatches } from "@/lib/memories/review/doubts";
import { choosePairs } from "@/lib/memories/review/links";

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
