import { bankImportSchema, listImports } from "@/lib/bank/list-imports";
import { pageOf, pageQuery } from "@/lib/http/pages";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "List bank imports", access: "user", query: pageQuery, response: pageOf(bankImportSchema) },
  ({ userId, query }) => listImports({ userId, ...query }),
);
