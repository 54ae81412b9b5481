import { purchasesSheet } from "@/lib/archive/spreadsheets";
import { csvResponse } from "@/lib/csv";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "Export purchases as CSV", access: "user", gives: ["text/csv"] },
  ({ userId }) => csvResponse("keepsake-purchases.csv", purchasesSheet(userId)),
);
