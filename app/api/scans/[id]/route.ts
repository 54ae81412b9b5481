import { idParams, route } from "@/lib/http/route";
import { scanSchema } from "@/lib/memberships/contract";
import { getScan } from "@/lib/memberships/scan/scans";

export const GET = route(
  { summary: "Follow a scan", access: "user", params: idParams, response: scanSchema },
  ({ userId, params }) => getScan({ userId, scanId: params.id }),
);
