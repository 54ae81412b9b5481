import { backupListSchema } from "@/lib/features/account/backups/contract";
import { listBackups } from "@/lib/features/account/backups/manage";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "List the automatic backups", access: "user", response: backupListSchema },
  ({ userId }) => listBackups(userId),
);
