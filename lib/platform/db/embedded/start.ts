import { mkdirSync, readdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Extension, PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { isAppError, messageOf } from "@/lib/base/errors";
import { damagedFolder } from "@/lib/platform/data-folder/damage";
import { syncDirectory, syncTree } from "@/lib/platform/data-folder/durable";
import { isMissingOrEmpty } from "@/lib/platform/data-folder/missing-database";
import type { EmscriptenModule } from "./emscripten";
import { FailStop } from "./fail-stop";
import { type FileObserver, hookFileSystem } from "./file-system";
import { findDamagedFile, findLostCommits, findLostRows, findMissingRelation } from "./find-damage";
import { Manifest } from "./manifest";
import { UndoLog } from "./undo-log";
import { WalMark } from "./wal-mark";

/** An extension is PGlite's one way in before Postgres touches a file. */
function withHooks(options: PGliteOptions, failStop: FailStop, observers: FileObserver[]): PGliteOptions {
  function install(loading: unknown): void {
    const module = loading as EmscriptenModule;
    failStop.watchDisk(module);
    hookFileSystem(module, {
      beforeChange(change) {
        for (const observer of observers) observer.beforeChange(change);
      },
      afterSync(path) {
        for (const observer of observers) observer.afterSync?.(path);
      },
    });
  }
  const hooks: Extension = {
    name: "keepsake",
    setup: async (_pglite, given) => ({
      emscriptenOpts: { ...given, preRun: [...given.preRun, install] },
      init: async () => failStop.watchPostgres(),
    }),
  };
  return { ...options, extensions: { ...options.extensions, hooks } };
}

/** Built aside and moved into place, so that a kill during the first start leaves no half-made database. */
async function initialise(folder: string, { extensions }: PGliteOptions): Promise<void> {
  const draft = `${folder}.new`;
  mkdirSync(draft, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(draft)) rmSync(join(draft, name), { recursive: true });
  const failStop = new FailStop();
  try {
    await (await PGlite.create(draft, withHooks({ extensions }, failStop, []))).close();
  } catch (error) {
    throw failStop.diskFailure ?? error;
  }
  if (failStop.diskFailure) throw failStop.diskFailure;
  await syncTree(draft);
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
  syncDirectory(dirname(folder));
}

/** Starts the database in `path`, making it if there is none. A damaged one is refused, and left as it was. */
export async function startPglite<Instance extends PGlite>(
  Database: new (folder: string, options: PGliteOptions) => Instance,
  path: string,
  options: PGliteOptions,
): Promise<{ pglite: Instance; manifest: Manifest }> {
  if (isMissingOrEmpty(path)) await initialise(path, options);
  const folder = realpathSync(path);
  const damaged = (problem: string) => damagedFolder(dirname(path), problem);
  const [manifest, walMark, undoLog] = [new Manifest(folder), new WalMark(folder), new UndoLog()];
  const sizes = manifest.read();
  const damagedFile = findDamagedFile(folder, sizes);
  if (damagedFile) throw damaged(damagedFile);

  const failStop = new FailStop();
  const observers: FileObserver[] = [undoLog];
  let complaint: string | undefined;
  function onStderr(line: string): boolean {
    complaint ??= /(?:FATAL|PANIC): +(.+)/.exec(line)?.[1];
    return false;
  }
  const pglite = new Database(folder, withHooks({ ...options, onStderr }, failStop, observers));
  try {
    await pglite.waitReady;
    const problem =
      (await findLostCommits(pglite, walMark.read())) ??
      (await findMissingRelation(pglite, folder)) ??
      (sizes ? null : await findLostRows(pglite));
    if (problem) throw damaged(problem);
  } catch (error) {
    failStop.abandon(error);
    if (failStop.diskFailure) throw failStop.diskFailure;
    undoLog.rollBack();
    // Without a word from Postgres it is no fault of the files, but perhaps a lack of memory.
    const reason = complaint ?? (error instanceof Error && "severity" in error && messageOf(error));
    throw reason && !isAppError(error) ? damaged(`the database does not start (${reason})`) : error;
  }

  observers.splice(0, 1, manifest, walMark);
  failStop.arm();
  manifest.write();
  return { pglite, manifest };
}
