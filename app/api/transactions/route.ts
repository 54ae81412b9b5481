import { addTransactions, newTransactionsSchema } from "@/lib/bank/add-transactions";
import { importReportSchema } from "@/lib/bank/report";
import { MEGABYTE } from "@/lib/counts/bytes";
import { route } from "@/lib/http/route";

export const POST = route(
  {
    summary: "Add bank transactions from a script",
    access: "user",
    body: newTransactionsSchema,
    maxBodyBytes: 8 * MEGABYTE,
    response: importReportSchema,
    status: 202,
  },
  ({ userId, body }) => addTransactions(userId, body),
);
