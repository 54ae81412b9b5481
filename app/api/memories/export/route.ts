import { memoriesSheet } from "@/lib/archive/spreadsheets";
import { csvResponse } from "@/lib/csv";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "Export memories as CSV", access: "user", gives: ["text/csv"] },
  ({ userId }) => csvResponse("keepsake-memories.csv", memoriesSheet(userId)),
);
