import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// Chromium first: branded Chrome no longer loads an extension from the command line.
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** Keeps the browser from calling home. */
export const QUIET_ARGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

function findBrowser(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [process.env.CHROME_PATH, chromium.executablePath(), ...onPath, ...APPLICATIONS].find(
    (path) => path && existsSync(path),
  );
}

function installBrowser(): void {
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, {
      stdio: ["ignore", 2, 2],
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-liberation");
  }
  if (!findBrowser()) run(process.execPath, "node_modules/playwright/cli.js", "install", "chromium");
}

/** The Chrome or Chromium on this machine, installed first if there is none. */
export function browserPath(): string {
  if (!findBrowser()) installBrowser();
  const path = findBrowser();
  if (!path) throw new Error("No Chrome or Chromium was found or could be installed. Set CHROME_PATH.");
  return path;
}
