import { defineConfig } from "@playwright/test";
import { browserPath, QUIET_ARGS } from "./e2e/support/browser";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./tests/support/global-setup.ts",
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: browserPath(), args: QUIET_ARGS },
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
