import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import envPaths from "env-paths";
import { expandHome } from "./home";
import { packageRoot } from "./package-root";

export type Environment = Record<string, string | undefined>;

/** The process's environment, over the checkout's .env, over the data folder's .env. */
export function readEnvironment(): Environment {
  const local = { ...readEnvFile(packageRoot()), ...process.env };
  const dataDir = resolve(expandHome(local.KEEPSAKE_DATA_DIR || envPaths("keepsake", { suffix: "" }).data));
  return { ...readEnvFile(dataDir), ...local, KEEPSAKE_DATA_DIR: dataDir };
}

function readEnvFile(folder: string): Environment {
  const path = join(folder, ".env");
  // trimStart drops the byte-order mark that Notepad writes.
  return existsSync(path) ? { ...parseEnv(readFileSync(path, "utf8").trimStart()) } : {};
}
