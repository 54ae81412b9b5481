import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { AppError, messageOf } from "@/lib/base/errors";
import {
  describeResult,
  describeSent,
  hasFailedFiles,
  type ImportOptions,
  type ImportResult,
  importOptionsSchema,
  importPath,
  importResultSchema,
  isFolderClutter,
  problemsOf,
} from "@/lib/features/imports/contract";
import { type Api, ServerStopped, untilAccepted, withServer } from "./client";
import { askAboutCost, reportStatuses, waitForWork } from "./import-follow-up";
import { printLine, withProgress } from "./progress";

export async function importFiles(paths: string[], flags: { yes?: boolean; wait: boolean }): Promise<void> {
  const files = [...new Set((await Promise.all(paths.map(filesAt))).flat())];
  if (files.length === 0) throw new AppError("not_found", "There are no files there to import.");
  const options = importOptionsSchema.parse({ ...flags, batch: files.length });
  await withServer(async (api) => {
    const results = await importAll(api, files, options);
    if (results.size < files.length || [...results.values()].some(hasFailedFiles)) process.exitCode = 1;
    await askAboutCost(api, flags);
    if (!flags.wait) return;
    await waitForWork(api);
    if (!(await reportStatuses(api, results))) process.exitCode = 1;
  });
}

/** A path that does not exist is passed on, to be reported in its turn. */
async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => null))?.isDirectory()) return [path];
  const names = (await readdir(path, { recursive: true })).filter(
    (name) => !name.split(sep).some(isFolderClutter),
  );
  const files: string[] = [];
  for (const name of names.sort()) {
    const entry = await stat(join(path, name)).catch(() => null);
    if (!entry?.isDirectory()) files.push(join(path, name));
  }
  return files;
}

/** The results of the files that were taken. One that is refused does not stop the rest. */
async function importAll(
  api: Api,
  files: string[],
  options: ImportOptions,
): Promise<Map<string, ImportResult>> {
  const results = new Map<string, ImportResult>();
  for (const [index, file] of files.entries()) {
    const position = index + 1;
    try {
      const label = `[${position}/${files.length}] ${basename(file)}`;
      const result = await untilAccepted(() => upload(api, file, { ...options, position }, label));
      results.set(file, result);
      printLine([`${file}: ${describeResult(result)}`, ...problemsOf(result)].join("\n  "));
    } catch (error) {
      if (error instanceof ServerStopped) throw error;
      const isMissing = error instanceof Error && "code" in error && error.code === "ENOENT";
      printLine(`${file}: ${isMissing ? "There is no such file." : messageOf(error)}`, process.stderr);
    }
  }
  return results;
}

async function upload(api: Api, file: string, options: ImportOptions, label: string): Promise<ImportResult> {
  const { size } = await stat(file);
  const chunks = withProgress(createReadStream(file), (sent) => `${label}: ${describeSent(sent, size)}`);
  try {
    const response = await api.fetch(importPath({ ...options, name: basename(file) }), {
      method: "POST",
      body: chunks,
    });
    return importResultSchema.parse(await response.json());
  } finally {
    await chunks.return();
  }
}
