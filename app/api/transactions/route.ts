import { addTransactions, newTransactionsSchema } from "@/lib/bank/add-transactions";
import { importReportSchema } from "@/lib/bank/report";
import { MEGABYTE } from "@/lib/http/body";
import { route } from "@/lib/http/route";
import { countImport } from "@/lib/imports/rate";

export const POST = route(
  {
    summary: "Add bank transactions from a script",
    access: "user",
    body: newTransactionsSchema,
    maxBodyBytes: 8 * MEGABYTE,
    response: importReportSchema,
    status: 202,
  },
  async ({ userId, body }) => {
    await countImport(userId);
    return addTransactions(userId, body);
  },
);
