import { defineConfig } from "vitest/config";

const resolve = { alias: { "@": import.meta.dirname } };

const shared = {
  // The timeouts are generous, because no test here measures speed.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // Loading the modules, PGlite and the embedder anew for each file would take longer than its tests.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
  experimental: { fsModuleCache: true },
};

const withDatabase = (name: string) => ({
  resolve,
  test: {
    ...shared,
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
      { resolve, test: { ...shared, name: "unit", include: ["tests/unit/**/*.test.ts"] } },
      // These open, kill and damage databases of their own.
      { resolve, test: { ...shared, name: "disk", include: ["tests/disk/**/*.test.ts"] } },
      withDatabase("integration"),
      withDatabase("imap"),
      // These run the built app as processes, so `npm run build` comes first.
      { resolve, test: { ...shared, name: "servers", include: ["tests/servers/**/*.test.ts"] } },
    ],
  },
});
