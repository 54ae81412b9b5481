import { once } from "node:events";
import { mkdirSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { AppError, messageOf } from "@/lib/base/errors";
import { sha256 } from "@/lib/platform/config/crypto";

// The lock is a listening socket: unlike a pid, it cannot outlive its process, however that ends.
// Whoever connects is told the server's address, which is how commands find a running server.

const MAX_SOCKET_PATH = 100;

function unusable(cause: unknown): AppError {
  const message = `Cannot use the data folder (${messageOf(cause)}). Set KEEPSAKE_DATA_DIR to a folder that you can write to.`;
  return new AppError("unavailable", message, { cause });
}

function socketPath(dataDir: string): string {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw unusable(cause);
  }
  const folder = realpathSync(dataDir);
  const name = `keepsake-${sha256(folder).slice(0, 16)}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  const inFolder = join(folder, "lock");
  return Buffer.byteLength(inFolder) <= MAX_SOCKET_PATH ? inFolder : join(tmpdir(), name);
}

/** The address of the server that holds the folder, or null when none does. */
export function findLockHolder(dataDir: string): Promise<string | null> {
  return text(connect(socketPath(dataDir))).catch(() => null);
}

export async function assertFolderIsFree(dataDir: string): Promise<void> {
  const holder = await findLockHolder(dataDir);
  if (holder === null) return;
  const message = `The data folder ${dataDir} is in use by the Keepsake at ${holder}. Stop that one, or set KEEPSAKE_DATA_DIR.`;
  throw new AppError("conflict", message);
}

/** Holds the folder for this process, and returns how to let go. */
export async function lockDataFolder(dataDir: string, address: string): Promise<() => void> {
  const path = socketPath(dataDir);
  const lock = createServer((socket) => socket.on("error", () => {}).end(address));
  const acquire = () => once(lock.listen(path), "listening");

  await acquire().catch(async () => {
    await assertFolderIsFree(dataDir);
    rmSync(path, { force: true });
    await acquire().catch((cause: unknown) => {
      throw unusable(cause);
    });
  });
  return () => lock.close();
}
