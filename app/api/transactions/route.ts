import { MEGABYTE } from "@/lib/base/bytes";
import { addTransactions, newTransactionsSchema } from "@/lib/features/bank";
import { importReportSchema } from "@/lib/features/bank/contract";
import { route } from "@/lib/platform/http/route";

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
