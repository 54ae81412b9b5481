import { dayIn } from "@/lib/base/dates";
import { exportArchive, restoreArchive } from "@/lib/features/account";
import { archiveName, restoreReportSchema } from "@/lib/features/account/contract";
import { withUpload } from "@/lib/platform/http/body";
import { download } from "@/lib/platform/http/download";
import { rateLimit } from "@/lib/platform/http/rate-limit";
import { route } from "@/lib/platform/http/route";
import { getUser } from "@/lib/platform/users";

const GZIP = "application/gzip";

export const GET = route(
  { summary: "Export everything as one archive", access: "user", gives: [GZIP] },
  async ({ userId }) => {
    await rateLimit({ name: "exports", key: userId, perMinute: 20 });
    const { timeZone } = await getUser(userId);
    return download(archiveName(dayIn(timeZone)), GZIP, await exportArchive(userId));
  },
);

export const POST = route(
  {
    summary: "Restore an archive into an empty account",
    access: "user",
    takes: [GZIP],
    response: restoreReportSchema,
  },
  ({ userId, request }) => withUpload(request, (chunks) => restoreArchive(userId, chunks)),
);
