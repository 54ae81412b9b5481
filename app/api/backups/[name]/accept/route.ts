import { acceptBackup, backupParams } from "@/lib/features/account";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  { summary: "Count an incomplete backup as a good one", access: "user", params: backupParams, status: 204 },
  ({ userId, params: { name } }) => acceptBackup({ userId, name }),
);
