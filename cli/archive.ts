import { createReadStream, existsSync, rmSync } from "node:fs";
import { rename, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { MEGABYTE } from "@/lib/base/bytes";
import { dayIn } from "@/lib/base/dates";
import { AppError, messageOf } from "@/lib/base/errors";
import { archiveName, describeRestore, restoreReportSchema } from "@/lib/features/account/contract";
import { describeSent } from "@/lib/features/imports/contract";
import { chunksOf } from "@/lib/platform/http/body";
import { serverTimeZone } from "@/lib/platform/users";
import { untilAccepted, withServer } from "./client";
import { waitForWork } from "./import-follow-up";
import { withLastWords } from "./interrupt";
import { printLine, withProgress } from "./progress";

const RESTORE_INTERRUPTED =
  "Interrupted. A running Keepsake that has the whole archive goes on restoring it. Otherwise nothing has changed.";

/** The file appears only once it is whole. */
export async function exportTo(file = archiveName(dayIn(serverTimeZone()))): Promise<void> {
  if (existsSync(file)) throw new AppError("conflict", `${file} exists already. Name a new file.`);
  if (!existsSync(dirname(file))) throw new AppError("not_found", `There is no folder ${dirname(file)}.`);
  const draft = `${file}.partial`;
  const discard = () => {
    rmSync(draft, { force: true });
    return `${file} was not written.`;
  };
  await withServer(async (api) => {
    const response = await api.fetch("/api/archive");
    try {
      const chunks = withProgress(
        chunksOf(response),
        (bytes) => `Exporting: ${(bytes / MEGABYTE).toFixed(1)} MB`,
      );
      await withLastWords(discard, () => writeFile(draft, chunks, { mode: 0o600 }));
      await rename(draft, file);
    } catch (cause) {
      throw new AppError("unavailable", `${discard()} ${messageOf(cause)}`, { cause });
    }
  });
  printLine(`Wrote ${file}. It holds your mail and is not encrypted, so keep it somewhere private.`);
}

export async function restoreFrom(file: string): Promise<void> {
  const entry = await stat(file).catch(() => null);
  if (!entry?.isFile()) throw new AppError("not_found", `There is no file ${file}.`);
  await withServer(async (api) => {
    const chunks = () =>
      withProgress(createReadStream(file), (sent) => `${file}: ${describeSent(sent, entry.size)}`);
    const response = await withLastWords(
      () => RESTORE_INTERRUPTED,
      () => untilAccepted(() => api.fetch("/api/archive", { method: "POST", body: chunks() })),
    );
    const report = restoreReportSchema.parse(await response.json());
    printLine([describeRestore(report), ...report.reconnect.map(({ text }) => text)].join("\n  "));
    await waitForWork(api);
  });
}
