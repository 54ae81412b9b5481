import { z } from "zod";
import { startScan } from "@/lib/features/loyalty";
import { scanRequestSchema } from "@/lib/features/loyalty/contract";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Start a scan for loyalty memberships",
    access: "user",
    body: scanRequestSchema,
    response: z.object({ id: z.string() }),
    status: 202,
  },
  ({ userId, body }) => startScan(userId, body),
);
