import { z } from "zod";
import { importStatusSchema, MAX_STATUSES_ASKED } from "@/lib/features/documents/contract";
import { listImportStatuses } from "@/lib/features/purchases";
import { route } from "@/lib/platform/http/route";

const idsSchema = z
  .string()
  .describe("Ids that imports answered with, separated by commas")
  .transform((ids) => ids.split(","))
  .pipe(z.array(z.string()).max(MAX_STATUSES_ASKED));

export const GET = route(
  {
    summary: "See what became of imported mails",
    access: "user",
    query: z.object({ ids: idsSchema }),
    response: z.object({ items: z.array(importStatusSchema) }),
  },
  async ({ userId, query }) => ({ items: await listImportStatuses(userId, query.ids) }),
);
