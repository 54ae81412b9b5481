import { execFile, execFileSync } from "node:child_process";
import { chownSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { listen } from "@/server/listen";
import { emptyFolder } from "@/tests/support/template";

/** PostgreSQL refuses to run as root. */
function plainUser(): { uid: number; gid: number } | undefined {
  if (process.getuid() !== 0) return undefined;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  return { uid, gid };
}

async function freePort(): Promise<number> {
  const { port, drain } = await listen("127.0.0.1", 0);
  await drain();
  return port;
}

/** A running server that a test may crash, made with the programs in the folder `programs`. */
export async function startOwnPostgres(programs: string) {
  const [folder, user, port] = [emptyFolder(), plainUser(), await freePort()];
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), ["-D", folder, ...args], { cwd: folder, ...user });
  const start = () => run("pg_ctl", "-l", "log", "-o", `-p ${port} -k '' -h 127.0.0.1`, "start");
  /** With no checkpoint, so that the next start has to recover. */
  const crash = () => run("pg_ctl", "-m", "immediate", "stop");

  await run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync");
  await start();
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    start,
    crash,
    async dispose() {
      // It may be down already.
      await crash().catch(() => {});
      rmSync(folder, { recursive: true });
    },
  };
}
