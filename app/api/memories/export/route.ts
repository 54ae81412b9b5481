import { z } from "zod";
import { memoriesSheet, receiptsZip } from "@/lib/features/account";
import { filtersSchema } from "@/lib/features/memories/contract";
import { csvResponse } from "@/lib/platform/http/csv";
import { download } from "@/lib/platform/http/download";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Export memories as CSV, or as a zip of the CSV and their receipts",
    access: "user",
    query: filtersSchema.extend({
      rows: z.enum(["memories", "items"]).optional(),
      format: z.enum(["csv", "zip"]).optional(),
    }),
    gives: ["text/csv", "application/zip"],
  },
  async ({ userId, query: { format, ...query } }) =>
    format === "zip"
      ? download("keepsake-receipts.zip", "application/zip", await receiptsZip(userId, query))
      : csvResponse("keepsake-memories.csv", memoriesSheet(userId, query)),
);
