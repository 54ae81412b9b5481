import { answerAlerts } from "@/lib/features/alerts";
import { answerSchema } from "@/lib/features/alerts/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  { summary: "Settle, snooze or dismiss an alert", access: "user", params: idParams, body: answerSchema },
  ({ userId, params, body }) => answerAlerts(userId, [params.id], body),
);
