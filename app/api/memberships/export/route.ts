import { cardsAsRows, listCards } from "@/lib/features/loyalty";
import { csvResponse } from "@/lib/platform/http/csv";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Export memberships as CSV", access: "user", gives: ["text/csv"] },
  async ({ userId }) => csvResponse("keepsake-cards.csv", [cardsAsRows(await listCards(userId))]),
);
