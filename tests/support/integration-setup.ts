// Gives each test file a real database and running functions: PGlite, or PostgreSQL with TEST_DATABASE_URL.
import "./loopback-only";
import { rmSync } from "node:fs";
import { afterAll, beforeAll, vi } from "vitest";
import { startServices } from "@/server/services";
import { createDatabase } from "./postgres";
import { resetSettings } from "./settings";
import { emptyFolder, newDataFolder } from "./template";

// Signing in by link reads these, and they exist only inside Next's server. A worker's files share one
// stand-in, because Auth.js keeps the one that it was first loaded with.
vi.mock("next/headers", async () => {
  const { processWide } = await import("@/lib/base/process-wide");
  return processWide("next-headers", () => ({
    headers: async () => new Headers(),
    cookies: async () => new Map(),
  }));
});

const serverUrl = process.env.TEST_DATABASE_URL;
let stop = async () => {};

beforeAll(async () => {
  const database = serverUrl ? await createDatabase(serverUrl) : null;
  const dataDir = database ? emptyFolder() : newDataFolder();
  resetSettings({
    KEEPSAKE_DATA_DIR: dataDir,
    KEEPSAKE_SECRET: "a-root-secret-for-tests-only",
    KEEPSAKE_LOG_LEVEL: process.env.KEEPSAKE_LOG_LEVEL ?? "error",
    DATABASE_URL: database?.url,
  });
  const stopServices = await startServices();
  stop = async () => {
    await stopServices();
    await database?.drop();
    rmSync(dataDir, { recursive: true, force: true });
  };
});

afterAll(() => stop());
