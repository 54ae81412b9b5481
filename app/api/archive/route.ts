import { archiveName, restoreReportSchema } from "@/lib/archive/contract";
import { exportArchive } from "@/lib/archive/export";
import { restoreArchive } from "@/lib/archive/restore";
import { dayIn } from "@/lib/dates";
import { withUpload } from "@/lib/http/body";
import { download } from "@/lib/http/download";
import { rateLimit } from "@/lib/http/rate-limit";
import { route } from "@/lib/http/route";
import { getUser } from "@/lib/users";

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
