import { z } from "zod";
import { answerAlerts, listAlerts } from "@/lib/features/alerts";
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

export const PATCH = route(
  {
    summary: "Dismiss several alerts, or open them again",
    access: "user",
    body: z.object({ ids: z.array(z.uuid()).min(1).max(500), status: z.enum(["dismissed", "open"]) }),
  },
  ({ userId, body }) => answerAlerts(userId, body.ids, { status: body.status }),
);
