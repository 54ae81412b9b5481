import { backupListSchema } from "@/lib/backups/contract";
import { listBackups } from "@/lib/backups/manage";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "List the automatic backups", access: "user", response: backupListSchema },
  ({ userId }) => listBackups(userId),
);
