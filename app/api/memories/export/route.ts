import { memoriesSheet } from "@/lib/features/account";
import { csvResponse } from "@/lib/platform/http/csv";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Export memories as CSV", access: "user", gives: ["text/csv"] },
  ({ userId }) => csvResponse("keepsake-memories.csv", memoriesSheet(userId)),
);
