import { z } from "zod";
import { editMemories, listMemories } from "@/lib/features/memories";
import { editsSchema, filtersSchema, memorySchema } from "@/lib/features/memories/contract";
import { pageOf, pageQuery } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List or search memories, newest first",
    access: "user",
    query: pageQuery.extend(filtersSchema.shape),
    response: pageOf(memorySchema),
  },
  ({ userId, query }) => listMemories({ userId, ...query }),
);

export const PATCH = route(
  {
    summary: "Change many memories at once",
    access: "user",
    body: z.object({ edits: editsSchema }),
    response: z.object({ undo: editsSchema }),
  },
  async ({ userId, body }) => ({ undo: await editMemories(userId, body.edits) }),
);
