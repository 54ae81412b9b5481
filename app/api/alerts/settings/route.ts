import { refreshAlerts, setReturnThreshold } from "@/lib/features/alerts";
import { settingsSchema } from "@/lib/features/alerts/contract";
import { route } from "@/lib/platform/http/route";

export const PUT = route(
  { summary: "Set the price from which a return window is watched", access: "user", body: settingsSchema },
  async ({ userId, body }) => {
    await setReturnThreshold(userId, body.returnThreshold);
    await refreshAlerts(userId);
  },
);
