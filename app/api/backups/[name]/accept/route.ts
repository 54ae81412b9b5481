import { backupParams } from "@/lib/backups/contract";
import { acceptBackup } from "@/lib/backups/manage";
import { route } from "@/lib/http/route";

export const POST = route(
  { summary: "Count an incomplete backup as a good one", access: "user", params: backupParams, status: 204 },
  ({ userId, params: { name } }) => acceptBackup({ userId, name }),
);
