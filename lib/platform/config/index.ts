import { createHmac } from "node:crypto";
import { AppError } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";
import { type Environment, readEnvironment } from "./environment";
import { readOrCreateKey } from "./key-file";
import { isLoopback } from "./loopback";
import { modelConfig } from "./model";
import { type Settings, settingsSchema } from "./schema";

export type Config = ReturnType<typeof buildConfig>;

interface Flags {
  openApi?: boolean;
}

const current = processWide<{ config?: Config }>("config", () => ({}));

export const config = (): Config => current.config ?? configure(readEnvironment());

/** Validates the settings and makes them the process's own. A wrong one throws a line that says what to do. */
export function configure(environment: Environment, flags: Flags = {}): Config {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const parsed = settingsSchema.safeParse(
    Object.fromEntries(given.map(([name, value]) => [name, value?.trim()])),
  );
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new AppError("invalid", `${String(issue?.path[0])} ${issue?.message}.`);
  }
  const conflict = findConflict(parsed.data, environment, flags);
  if (conflict) throw new AppError("invalid", conflict);
  current.config = buildConfig(parsed.data, flags);
  return current.config;
}

function findConflict(settings: Settings, environment: Environment, flags: Flags): string | null {
  const usesInngest = settings.INNGEST_EVENT_KEY || settings.INNGEST_SIGNING_KEY || settings.INNGEST_BASE_URL;
  const isShared =
    settings.KEEPSAKE_ALLOWED_EMAILS.length > 0 ||
    settings.KEEPSAKE_URL ||
    !isLoopback(settings.KEEPSAKE_HOST);

  if (settings.DATABASE_URL && !settings.KEEPSAKE_SECRET) {
    return "DATABASE_URL needs KEEPSAKE_SECRET, so that all instances agree; try `openssl rand -hex 32`.";
  }
  if (!settings.AUTH_GOOGLE_ID !== !settings.AUTH_GOOGLE_SECRET) {
    return "Set both AUTH_GOOGLE_ID and AUTH_GOOGLE_SECRET, or neither.";
  }
  if (usesInngest && !(settings.INNGEST_EVENT_KEY && settings.INNGEST_SIGNING_KEY)) {
    return "Inngest needs both INNGEST_EVENT_KEY and INNGEST_SIGNING_KEY.";
  }
  if (usesInngest && environment.INNGEST_DEV) {
    return "Unset INNGEST_DEV: it would let anyone run Keepsake's functions without a signature.";
  }
  if (flags.openApi && isShared) {
    return "--open-api is only for a single owner on loopback. Unset KEEPSAKE_URL, KEEPSAKE_HOST and KEEPSAKE_ALLOWED_EMAILS, or use a token.";
  }
  return null;
}

function buildConfig(settings: Settings, flags: Flags) {
  const url = settings.KEEPSAKE_URL ?? `http://localhost:${settings.PORT}`;
  const { AUTH_GOOGLE_ID: clientId, AUTH_GOOGLE_SECRET: clientSecret } = settings;
  const { INNGEST_EVENT_KEY: eventKey, INNGEST_SIGNING_KEY: signingKey } = settings;

  // Read on first use, so that a command that stores nothing creates no data folder.
  let rootSecret = settings.KEEPSAKE_SECRET;
  function deriveKey(purpose: string): string {
    rootSecret ??= readOrCreateKey(settings.KEEPSAKE_DATA_DIR, "secret");
    return createHmac("sha256", rootSecret).update(purpose).digest("base64url");
  }

  return {
    port: settings.PORT,
    host: settings.KEEPSAKE_HOST,
    url,
    dataDir: settings.KEEPSAKE_DATA_DIR,
    logLevel: settings.KEEPSAKE_LOG_LEVEL,
    /** A 256-bit key of its own for each purpose, from the root secret. */
    deriveKey,
    databaseUrl: settings.DATABASE_URL ?? null,
    ownerApiToken: settings.KEEPSAKE_API_TOKEN ?? null,
    mcpToken: settings.KEEPSAKE_MCP_TOKEN ?? null,
    allowedEmails: settings.KEEPSAKE_ALLOWED_EMAILS,
    allowedOrigins: settings.KEEPSAKE_ALLOWED_ORIGINS,
    singleOwner: settings.KEEPSAKE_ALLOWED_EMAILS.length === 0,
    openApi: flags.openApi ?? false,
    analysesPerMinute: settings.KEEPSAKE_RATE_LIMIT,
    inbound: {
      domain: settings.KEEPSAKE_INBOUND_DOMAIN ?? null,
      get secret(): string {
        return settings.KEEPSAKE_INBOUND_SECRET ?? deriveKey("inbound-webhooks");
      },
    },
    google:
      clientId && clientSecret
        ? {
            clientId,
            clientSecret,
            issuer: settings.AUTH_GOOGLE_ISSUER,
            gmailUrl: settings.KEEPSAKE_GMAIL_URL,
          }
        : null,
    inngest:
      eventKey && signingKey
        ? {
            eventKey,
            signingKey,
            baseUrl: settings.INNGEST_BASE_URL,
            serveOrigin: settings.INNGEST_SERVE_ORIGIN ?? url,
          }
        : null,
    model: modelConfig(settings),
    dailyTokenCap: settings.KEEPSAKE_DAILY_TOKENS,
    modelTimeoutMs: settings.KEEPSAKE_MODEL_TIMEOUT_SECONDS * 1000,
    analysisDeadlineMs: settings.KEEPSAKE_ANALYSIS_DEADLINE_SECONDS * 1000,
    scanDeadlineMs: settings.KEEPSAKE_SCAN_DEADLINE_SECONDS * 1000,
  };
}
