import { idParams, route } from "@/lib/http/route";
import { scanSchema } from "@/lib/memberships/contract";
import { stopScan } from "@/lib/memberships/scan/scans";

export const POST = route(
  {
    summary: "Stop a scan, keeping what it found",
    access: "user",
    params: idParams,
    response: scanSchema,
  },
  ({ userId, params }) => stopScan({ userId, scanId: params.id }),
);
