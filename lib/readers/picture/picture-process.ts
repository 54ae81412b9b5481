import { type ChildProcess, fork } from "node:child_process";
import { AppError } from "@/lib/base/errors";
import { workerPath } from "@/lib/platform/config/package-root";
import { type Request, replySchema } from "./messages";

export const IDLE_MS = 15_000;
const TIME_LIMIT_MS = 180_000;

/**
 * Runs one task at a time, in a process that starts on demand and ends when idle. Unlike a thread, a process gives
 * all of its memory back, and can crash on a bad file alone.
 */
export class PictureProcess {
  private child: ChildProcess | null = null;
  private idle?: NodeJS.Timeout;
  private last: Promise<unknown> = Promise.resolve();

  run(request: Request): Promise<unknown> {
    const result = this.last.then(() => this.ask(request));
    this.last = result.catch(() => null);
    return result;
  }

  private start(): ChildProcess {
    const child = fork(/* turbopackIgnore: true */ workerPath("picture"), {
      // It opens strangers' files, so it is given none of the server's secrets.
      env: { NODE_ENV: "production" },
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const forget = () => {
      if (this.child === child) this.child = null;
    };
    child.on("error", forget).on("exit", forget);
    // Only a task's time limit keeps the program running.
    child.unref();
    child.channel?.unref();
    return child;
  }

  private stop(): void {
    this.child?.kill("SIGKILL");
    this.child = null;
  }

  private async ask(request: Request): Promise<unknown> {
    clearTimeout(this.idle);
    this.child ??= this.start();
    const { child } = this;
    let release = () => {};
    try {
      const message = await new Promise((resolve, reject) => {
        const stopped = (cause: unknown) =>
          reject(
            new AppError("unavailable", "The picture reader stopped. It needs 600 MB of memory.", { cause }),
          );
        const limit = setTimeout(() => {
          reject(
            new AppError("unreadable", `This picture takes over ${TIME_LIMIT_MS / 60_000} minutes to read.`),
          );
          this.stop();
        }, TIME_LIMIT_MS);
        child.on("message", resolve).on("error", stopped).on("exit", stopped);
        release = () => {
          clearTimeout(limit);
          child.off("message", resolve).off("error", stopped).off("exit", stopped);
        };
        child.send(request);
      });
      const reply = replySchema.parse(message);
      if ("code" in reply) throw new AppError(reply.code, reply.message);
      return reply.result;
    } finally {
      release();
      this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }
}
