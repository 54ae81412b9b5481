import { defineConfig } from "vitest/config";

const resolve = { alias: { "@": import.meta.dirname } };

// Generous, because no test here measures speed.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

const withDatabase = (name: string) => ({
  resolve,
  test: {
    ...timeouts,
    name,
    include: [`tests/${name}/**/*.test.ts`],
    globalSetup: "tests/support/global-setup.ts",
    setupFiles: "tests/support/integration-setup.ts",
    // It imports Next's modules without their file endings, which Node alone cannot resolve.
    server: { deps: { inline: ["next-auth"] } },
  },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    env: { METADATA_SERVER_DETECTION: "none" },
    projects: [
      { resolve, test: { ...timeouts, name: "unit", include: ["tests/unit/**/*.test.ts"] } },
      withDatabase("integration"),
      withDatabase("imap"),
    ],
  },
});
