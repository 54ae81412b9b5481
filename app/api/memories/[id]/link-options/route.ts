import { listLinkOptions } from "@/lib/features/memories";
import { linkOptionSchema } from "@/lib/features/memories/contract";
import { pageOf } from "@/lib/platform/http/pages";
import { idParams, route } from "@/lib/platform/http/route";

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
