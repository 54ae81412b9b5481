import { z } from "zod";
import { route } from "@/lib/http/route";
import { scanRequestSchema } from "@/lib/memberships/contract";
import { startScan } from "@/lib/memberships/scan/scans";

export const POST = route(
  {
    summary: "Start a scan for hotel memberships",
    access: "user",
    body: scanRequestSchema,
    response: z.object({ id: z.string() }),
    status: 202,
  },
  ({ userId, body }) => startScan(userId, body),
);
