import { listMemories } from "@/lib/features/memories";
import { filtersSchema, memorySchema } from "@/lib/features/memories/contract";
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
