import { backupParams } from "@/lib/backups/contract";
import { readBackup } from "@/lib/backups/manage";
import { download } from "@/lib/http/download";
import { route } from "@/lib/http/route";

const GZIP = "application/gzip";

export const GET = route(
  { summary: "Download a backup", access: "user", params: backupParams, gives: [GZIP] },
  async ({ userId, params: { name } }) => {
    const content = await readBackup({ userId, name });
    return download(`keepsake-${name}`, GZIP, content);
  },
);
