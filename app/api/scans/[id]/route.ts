import { getScan } from "@/lib/features/loyalty";
import { scanSchema } from "@/lib/features/loyalty/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Follow a scan", access: "user", params: idParams, response: scanSchema },
  ({ userId, params }) => getScan({ userId, scanId: params.id }),
);
