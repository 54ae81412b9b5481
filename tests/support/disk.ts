import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { constants } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { sha256 } from "@/lib/platform/config/crypto";

/** Replaces one of Node's file functions until the test ends. Unlike a spy, it keeps no record of the calls. */
export function replaceFs(name: string, replace: (real: (...args) => unknown) => (...args) => unknown): void {
  const real = fs[name];
  fs[name] = replace(real);
  syncBuiltinESMExports();
  onTestFinished(() => {
    fs[name] = real;
    syncBuiltinESMExports();
  });
}

export const systemError = (code: string, syscall: string) =>
  Object.assign(new Error(`${code}: injected, ${syscall}`), { code, syscall, errno: -constants.errno[code] });

/** Until the test ends, the disk reports `disk.freeMegabytes`. */
export function withFreeSpace(freeMegabytes: number) {
  const disk = { freeMegabytes };
  replaceFs("statfsSync", () => () => ({ bsize: 1024 * 1024, blocks: 100_000, bavail: disk.freeMegabytes }));
  return disk;
}

export const pathsIn = (folder: string): string[] =>
  fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();

/** Every name in a folder, with a hash of each file. */
export function contentsOf(folder: string): Record<string, string> {
  const hashOf = (path: string) => (fs.lstatSync(path).isFile() ? sha256(fs.readFileSync(path)) : "");
  return Object.fromEntries(pathsIn(folder).map((name) => [name, hashOf(join(folder, name))]));
}
