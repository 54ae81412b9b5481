import { backupParams, readBackup } from "@/lib/features/account";
import { download } from "@/lib/platform/http/download";
import { route } from "@/lib/platform/http/route";

const GZIP = "application/gzip";

export const GET = route(
  { summary: "Download a backup", access: "user", params: backupParams, gives: [GZIP] },
  async ({ userId, params: { name } }) => {
    const content = await readBackup({ userId, name });
    return download(`keepsake-${name}`, GZIP, content);
  },
);
