import { z } from "zod";
import { listAlerts } from "@/lib/features/alerts";
import { defineTool } from "./tool";

const MOST_LISTED = 50;

export const listOpenAlerts = defineTool({
  name: "list_alerts",
  description: "Open alerts: missing refunds, double charges, return windows, trials, price rises.",
  input: z.strictObject({}),
  untrusted: ["text"],
  async run(user) {
    const alerts = await listAlerts(user.id);
    return {
      count: alerts.length,
      items: alerts
        .slice(0, MOST_LISTED)
        .map(({ id, kind, text, amount, currency, dueDate, nextStep, link }) => ({
          id,
          kind,
          text,
          amount,
          currency,
          dueDate,
          nextStep,
          link,
        })),
    };
  },
});
