import { importEntrySchema, listImportEntries } from "@/lib/features/overview";
import { pageOf, pageQuery } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List what came in and what became of it: bank files and syncs, receipts, and watched files",
    access: "user",
    query: pageQuery,
    response: pageOf(importEntrySchema),
  },
  ({ userId, query }) => listImportEntries({ userId, ...query }),
);
