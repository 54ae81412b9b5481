import { listOrderImports } from "@/lib/features/documents";
import { orderImportSchema } from "@/lib/features/documents/contract";
import { pageOf, pageQuery } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List imported order histories",
    access: "user",
    query: pageQuery,
    response: pageOf(orderImportSchema),
  },
  ({ userId, query }) => listOrderImports({ userId, ...query }),
);
