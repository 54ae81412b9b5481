import { csvResponse } from "@/lib/csv";
import { route } from "@/lib/http/route";
import { listCards } from "@/lib/memberships/cards";
import { cardsAsRows } from "@/lib/memberships/export";

export const GET = route(
  { summary: "Export memberships as CSV", access: "user", gives: ["text/csv"] },
  async ({ userId }) => csvResponse("keepsake-cards.csv", [cardsAsRows(await listCards(userId))]),
);
