// Postgres answers a failed write or sync by ending its process, and recovers from its log at the next start.
// PGlite swallows that end and carries on: it spins for ever, or acknowledges what it has not stored.
import { closeSync, writeSync } from "node:fs";
import { z } from "zod";
import { diskCauseOf } from "@/lib/base/disk-errors";
import { AppError, messageOf } from "@/lib/base/errors";
import type { EmscriptenModule } from "./emscripten";

/** The exit status by which PGlite passes on an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

const exitSchema = z.object({ status: z.number().refine((status) => status !== SQL_ERROR_STATUS) });
const failedWriteSchema = z.object({ syscall: z.enum(["write", "fsync", "ftruncate"]) });

const stopped = (reason: string, cause: unknown) =>
  new AppError("unavailable", `Keepsake has stopped: ${reason}, then start it again.`, { cause });

/** Stops the database for good at the first failure of the disk, or of Postgres itself. */
export class FailStop {
  /** Set when it was the disk that failed. */
  diskFailure?: AppError;
  private failure?: unknown;
  private module?: EmscriptenModule;
  private endsProcess = false;

  watchDisk(module: EmscriptenModule): void {
    this.module = module;
    const { tryFSOperation } = module.NODEFS;
    module.NODEFS.tryFSOperation = (operation) => {
      if (this.failure) throw this.failure;
      return tryFSOperation(() => {
        try {
          return operation();
        } catch (error) {
          const cause =
            diskCauseOf(error) ??
            (failedWriteSchema.safeParse(error).success &&
              `a write failed (${messageOf(error)}). Check the disk`);
          // What is left, such as a file that does not exist, Postgres expects and handles.
          if (!cause) throw error;
          this.diskFailure = stopped(cause, error);
          return this.stop(this.diskFailure);
        }
      });
    };
  }

  /** For a module that has loaded. */
  watchPostgres(): void {
    const { module } = this;
    if (!module) return;
    for (const name of ["_PostgresMainLoopOnce", "_PostgresMainLongJmp", "_pgl_run_atexit_funcs"] as const) {
      const run = module[name];
      module[name] = () => {
        if (this.failure) throw this.failure;
        try {
          run();
        } catch (error) {
          const hasEnded =
            error instanceof WebAssembly.RuntimeError || exitSchema.safeParse(error).data?.status;
          if (hasEnded && !this.failure) this.stop(stopped("its database failed. Check the disk", error));
          throw error;
        }
      };
    }
  }

  /** From now on a failure ends the process. Until now it only made the start fail. */
  arm(): void {
    this.endsProcess = true;
  }

  /** Lets go of the files without a last write, as a kill would. */
  abandon(failure: unknown): void {
    const { module } = this;
    if (this.failure) return;
    this.failure = failure;
    if (!module) return;
    const refuse = () => {
      throw failure;
    };
    // PGlite's loop catches everything but a failure of these two.
    module.stackRestore = refuse;
    module._PostgresSendReadyForQueryIfNecessary = refuse;
    for (const descriptor of new Set(module.FS.streams.map((stream) => stream?.nfd))) {
      try {
        if (descriptor !== undefined) closeSync(descriptor);
      } catch {
        // The disk that has just failed may fail this too.
      }
    }
  }

  private stop(failure: AppError): never {
    this.abandon(failure);
    if (!this.endsProcess) throw failure;
    try {
      writeSync(process.stderr.fd, `${failure.message}\n`);
    } finally {
      process.exit(1);
    }
  }
}
