import { pageOf, pageQuery } from "@/lib/http/pages";
import { route } from "@/lib/http/route";
import { filtersSchema, memorySchema } from "@/lib/memories/contract";
import { listMemories } from "@/lib/memories/list";

export const GET = route(
  {
    summary: "List or search memories, newest first",
    access: "user",
    query: pageQuery.extend(filtersSchema.shape),
    response: pageOf(memorySchema),
  },
  ({ userId, query }) => listMemories({ userId, ...query }),
);
