import { z } from "zod";
import { editMemory, getMemory, setCounting } from "@/lib/features/memories";
import { memoryChangesSchema, memoryDetailSchema } from "@/lib/features/memories/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Get a memory with its items, story and sources",
    access: "user",
    params: idParams,
    response: memoryDetailSchema,
  },
  ({ userId, params }) => getMemory({ userId, memoryId: params.id }),
);

export const PATCH = route(
  {
    summary: "Reword, sort, categorise, tag, split or redate a memory",
    access: "user",
    params: idParams,
    body: memoryChangesSchema,
    response: z.object({ undo: memoryChangesSchema }),
  },
  async ({ userId, params, body }) => ({
    undo: await editMemory({ userId, memoryId: params.id, changes: body }),
  }),
);

export const DELETE = route(
  { summary: "Delete a memory, so that no later import brings it back", access: "user", params: idParams },
  async ({ userId, params }) => {
    await setCounting({ userId, memoryId: params.id, ruling: "deleted" });
  },
);
