import { stopScan } from "@/lib/features/loyalty";
import { scanSchema } from "@/lib/features/loyalty/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Stop a scan, keeping what it found",
    access: "user",
    params: idParams,
    response: scanSchema,
  },
  ({ userId, params }) => stopScan({ userId, scanId: params.id }),
);
