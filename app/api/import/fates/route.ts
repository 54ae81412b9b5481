import { z } from "zod";
import { listFates } from "@/lib/features/documents/statuses";
import { MAX_FATES_ASKED, mailFateSchema } from "@/lib/features/mail/contract";
import { route } from "@/lib/platform/http/route";

const idsSchema = z
  .string()
  .describe("Ids that imports answered with, separated by commas")
  .transform((ids) => ids.split(","))
  .pipe(z.array(z.string()).max(MAX_FATES_ASKED));

export const GET = route(
  {
    summary: "See what became of imported mails",
    access: "user",
    query: z.object({ ids: idsSchema }),
    response: z.object({ items: z.array(mailFateSchema) }),
  },
  async ({ userId, query }) => ({ items: await listFates(userId, query.ids) }),
);
