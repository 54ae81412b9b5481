import { styleText } from "node:util";
import { engineName } from "@/lib/ai/engine";
import { probeCompatibleServer } from "@/lib/ai/probe";
import { ownerLink } from "@/lib/auth/owner-link";
import { config } from "@/lib/config";
import { log } from "@/lib/log";
import { captureConsole } from "@/lib/log/console";
import { liveNotesFolder } from "@/lib/notes/mirror";
import { type RunningServer, type ServerOptions, startServer } from "@/server/start";

const SAFE_TOKEN_LENGTH = 16;
/** Longer than requests and functions are given to finish. What is cut off resumes at the next start. */
const STOP_DEADLINE_MS = 35_000;

export async function serve(options: ServerOptions): Promise<void> {
  if (!options.dev) captureConsole();
  const server = await startServer(options);
  stopOnSignal(server);
  await printBanner();
  for (const warning of await findWarnings()) process.stderr.write(`Warning: ${warning}\n`);
}

function stopOnSignal(server: RunningServer): void {
  let isStopping = false;
  async function stop(signal: NodeJS.Signals): Promise<void> {
    // One Ctrl-C comes twice under `npm start`: from the terminal, and passed on by npm.
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, "finishing the work under way");
    setTimeout(() => process.exit(1), STOP_DEADLINE_MS);
    await server.stop().catch((err: unknown) => log.warn({ err }, "could not stop cleanly"));
    process.exit(0);
  }
  process.on("SIGINT", stop).on("SIGTERM", stop);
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
  process.stdout.write(`\n${lines.join("\n")}\n\n`);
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
