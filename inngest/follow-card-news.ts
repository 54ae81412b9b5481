import { refreshAlerts } from "@/lib/features/alerts";
import { cardNewsReceived } from "@/lib/features/documents";
import { followCardNews } from "@/lib/features/loyalty";
import { defineFunction } from "./runtime/define";

export const followCards = defineFunction({
  id: "follow-card-news",
  event: cardNewsReceived,
  activity: "Updating loyalty cards",
  run: ({ data: { userId }, step }) =>
    step.run("follow", async () => {
      if (await followCardNews(userId)) await refreshAlerts(userId);
    }),
});
