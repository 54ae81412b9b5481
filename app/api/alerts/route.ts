import { z } from "zod";
import { listAlerts } from "@/lib/features/alerts";
import { alertSchema } from "@/lib/features/alerts/contract";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "List the open alerts, the most pressing first",
    access: "user",
    query: z.object({ status: alertSchema.shape.status.default("open") }),
    response: pageOf(alertSchema),
  },
  async ({ userId, query }) => ({ items: await listAlerts(userId, query.status), next: null }),
);
