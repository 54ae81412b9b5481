import { styleText } from "node:util";
import { engineName } from "@/lib/ai/engine";
import { probeCompatibleServer } from "@/lib/ai/probe";
import { ownerLink } from "@/lib/auth/owner-link";
import { config } from "@/lib/config";
import { log } from "@/lib/log";
import { liveNotesFolder } from "@/lib/notes/mirror";
import { type ServerOptions, startServer } from "@/server/start";

const SAFE_TOKEN_LENGTH = 16;

export async function serve(options: ServerOptions): Promise<void> {
  const server = await startServer(options);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, async () => {
      log.info({ signal }, "finishing the work under way");
      await server.stop();
      process.exit(0);
    });
  }
  await printBanner();
  for (const warning of await findWarnings()) console.warn(`Warning: ${warning}`);
}

async function printBanner(): Promise<void> {
  const { dataDir, databaseUrl } = config();
  const link = await ownerLink();
  const notesFolder = liveNotesFolder();
  const lines = [
    "Keepsake is running. This private link signs you in:",
    "",
    `  ${process.stdout.isTTY ? styleText("bold", link) : link}`,
    "",
    `Data    ${databaseUrl ? "PostgreSQL" : dataDir}`,
    ...(notesFolder ? [`Notes   ${notesFolder}`] : []),
    `Engine  ${engineName()}`,
  ];
  console.log(`\n${lines.join("\n")}\n`);
}

async function findWarnings(): Promise<string[]> {
  const { openApi, ownerApiToken, allowedEmails, google } = config();
  return [
    openApi &&
      "--open-api is on. Any program on this computer, any browser extension and the sites in KEEPSAKE_ALLOWED_ORIGINS can call /analyze and /sync-memory without a token, and read the notes, budget figures, purchases and membership numbers that verdicts cite.",
    ownerApiToken !== null &&
      ownerApiToken.length < SAFE_TOKEN_LENGTH &&
      `KEEPSAKE_API_TOKEN is short enough to guess. Use at least ${SAFE_TOKEN_LENGTH} characters.`,
    allowedEmails.length > 0 &&
      !google &&
      "KEEPSAKE_ALLOWED_EMAILS lets nobody in until AUTH_GOOGLE_ID is set.",
    await probeCompatibleServer(),
  ].filter((warning) => typeof warning === "string");
}
