import { styleText } from "node:util";
import { liveNotesFolder, watchForDeletion } from "@/lib/features/notes";
import { engineName } from "@/lib/platform/ai/engine";
import { probeCompatibleServer } from "@/lib/platform/ai/probe";
import {
  createTemporaryLink,
  endTemporaryLinks,
  ownerLink,
  TEMPORARY_LINK_MINUTES,
} from "@/lib/platform/auth/owner-link";
import { config } from "@/lib/platform/config";
import { log } from "@/lib/platform/log";
import { captureConsole } from "@/lib/platform/log/console";
import { getUser, OWNER_ID } from "@/lib/platform/users";
import { type RunningServer, type ServerOptions, startServer } from "@/server/start";
import { warmUpCheckout } from "@/server/warm-up";

/** Longer than requests and functions are given to finish. What is cut off resumes at the next start. */
const STOP_DEADLINE_MS = 35_000;

export async function serve(options: ServerOptions): Promise<void> {
  if (!options.dev) captureConsole();
  const server = await startServer(options);
  stopOnSignal(server);
  watchForDeletion();
  await endTemporaryLinks();
  await printBanner();
  if (!options.dev) warmUpCheckout(server.localUrl);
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

/** Output that is not a terminal ends up in a log, which must not hold a link that lasts. */
async function linkLines(): Promise<string[]> {
  if (process.stdout.isTTY) {
    return [
      "Keepsake is running. This private link signs you in:",
      "",
      `  ${styleText("bold", await ownerLink())}`,
    ];
  }
  return [
    `Keepsake is running. This link signs you in for the next ${TEMPORARY_LINK_MINUTES} minutes; \`keepsake link\` prints a fresh one:`,
    "",
    `  ${await createTemporaryLink()}`,
  ];
}

async function printBanner(): Promise<void> {
  const { dataDir, databaseUrl } = config();
  const notesFolder = liveNotesFolder();
  const lines = [
    ...(await linkLines()),
    "",
    `Data    ${databaseUrl ? "PostgreSQL" : dataDir}`,
    ...(notesFolder ? [`Notes   ${notesFolder}`] : []),
    `Engine  ${engineName()}`,
  ];
  process.stdout.write(`\n${lines.join("\n")}\n\n`);
}

async function findWarnings(): Promise<string[]> {
  const { openApi, allowedEmails, google } = config();
  return [
    openApi &&
      "--open-api is on. Any program on this computer, any browser extension and the sites in KEEPSAKE_ALLOWED_ORIGINS can call /analyze and /sync-memory without a token, and read the notes, budget figures, purchases and membership numbers that verdicts cite.",
    (await getUser(OWNER_ID)).isGoogleUnconfirmed &&
      "A Google account can sign in as you, and an earlier version may have attached it without asking. Open the link above to keep or remove it.",
    allowedEmails.length > 0 &&
      !google &&
      "KEEPSAKE_ALLOWED_EMAILS lets nobody in until AUTH_GOOGLE_ID is set.",
    await probeCompatibleServer(),
  ].filter((warning) => typeof warning === "string");
}
