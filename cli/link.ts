import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { TEMPORARY_LINK_MINUTES } from "@/lib/platform/auth/owner-link";
import { config } from "@/lib/platform/config";
import { findLockHolder } from "@/server/data-folder-lock";
import { withServer } from "./client";
import { printLine } from "./progress";

const replySchema = z.object({ link: z.string() });

/** Only the link goes to stdout, so that a script can open it. */
export async function printLink(): Promise<void> {
  const { dataDir } = config();
  // A server started just for this would be gone before the link was opened.
  if (!(await findLockHolder(dataDir))) {
    throw new AppError(
      "unavailable",
      `No Keepsake is running on the data folder ${dataDir}. Start it with \`keepsake\`, which prints a link, or set KEEPSAKE_DATA_DIR to the folder of the one that is running.`,
    );
  }
  const response = await withServer((api) => api.fetch("/api/account/link/temporary", { method: "POST" }));
  printLine(replySchema.parse(await response.json()).link);
  printLine(`It signs you in for the next ${TEMPORARY_LINK_MINUTES} minutes.`, process.stderr);
}
