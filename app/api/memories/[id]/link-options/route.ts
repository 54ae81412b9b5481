import { pageOf } from "@/lib/http/pages";
import { idParams, route } from "@/lib/http/route";
import { linkOptionSchema } from "@/lib/memories/contract";
import { listLinkOptions } from "@/lib/memories/review/links";

export const GET = route(
  {
    summary: "List the receipts or charges that a memory could be linked to",
    access: "user",
    params: idParams,
    response: pageOf(linkOptionSchema),
  },
  async ({ userId, params }) => ({
    items: await listLinkOptions({ userId, memoryId: params.id }),
    next: null,
  }),
);
