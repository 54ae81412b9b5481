import { backupListSchema, listBackups } from "@/lib/features/account";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "List the automatic backups", access: "user", response: backupListSchema },
  ({ userId }) => listBackups(userId),
);
