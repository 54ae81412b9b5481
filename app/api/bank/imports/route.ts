import { bankImportSchema, listImports } from "@/lib/features/bank";
import { pageOf, pageQuery } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "List bank imports", access: "user", query: pageQuery, response: pageOf(bankImportSchema) },
  ({ userId, query }) => listImports({ userId, ...query }),
);
