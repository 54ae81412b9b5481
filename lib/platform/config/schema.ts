import { z } from "zod";

const text = z.string().optional();

const secret = z.string().min(16, "must have at least 16 characters; try `openssl rand -hex 32`").optional();

const whole = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};

const limitOrOff = (fallback: number) =>
  z
    .union([z.literal("off").transform(() => null), z.coerce.number().int().positive()], {
      error: 'must be a positive whole number, or "off"',
    })
    .default(fallback);

const webAddress = z.url({
  protocol: /^https?$/,
  error: "must be an address starting with http:// or https://",
});

const origin = webAddress.pipe(
  z
    .string()
    .refine((url) => new URL(url).pathname === "/", "must be an address without a path")
    .transform((url) => new URL(url).origin),
);

const listOf = <Item>(item: z.ZodType<Item, string>) =>
  z
    .string()
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .pipe(z.array(item))
    .default([]);

/** Every setting, as .env.example describes it. Messages continue a sentence that starts with the name. */
export const settingsSchema = z.object({
  PORT: whole(0, 65_535).default(3000),
  KEEPSAKE_HOST: z.string().default("127.0.0.1"),
  KEEPSAKE_URL: origin.optional(),
  KEEPSAKE_DATA_DIR: z.string(),
  KEEPSAKE_SECRET: secret,
  KEEPSAKE_LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),

  KEEPSAKE_API_TOKEN: secret,
  KEEPSAKE_MCP_TOKEN: text,
  KEEPSAKE_ALLOWED_EMAILS: listOf(
    z.string().regex(/^[^@]*@[^@]+$/, "must list addresses or @domains, separated by commas"),
  ),
  KEEPSAKE_ALLOWED_ORIGINS: listOf(origin),
  KEEPSAKE_RATE_LIMIT: limitOrOff(60),

  KEEPSAKE_INBOUND_DOMAIN: z
    .hostname("must be a bare domain, such as in.example.com")
    .toLowerCase()
    .optional(),
  KEEPSAKE_INBOUND_SECRET: text,

  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgresql://")
    .optional(),

  INNGEST_EVENT_KEY: text,
  INNGEST_SIGNING_KEY: text,
  INNGEST_BASE_URL: webAddress.optional(),
  INNGEST_SERVE_ORIGIN: origin.optional(),

  AUTH_GOOGLE_ID: text,
  AUTH_GOOGLE_SECRET: text,
  AUTH_GOOGLE_ISSUER: webAddress.default("https://accounts.google.com"),
  KEEPSAKE_GMAIL_URL: webAddress.default("https://gmail.googleapis.com"),

  OPENAI_API_KEY: text,
  OPENAI_BASE_URL: webAddress.optional(),
  VERTEX_SERVICE_ACCOUNT_PATH: text,
  GOOGLE_CLOUD_PROJECT_ID: text,
  GOOGLE_CLOUD_LOCATION: z.string().default("global"),
  KEEPSAKE_MODEL: text,
  KEEPSAKE_EMBEDDING_MODEL: text,
  KEEPSAKE_DAILY_TOKENS: limitOrOff(2_000_000),
  KEEPSAKE_MODEL_CONTEXT_TOKENS: whole(4096, 10_000_000).default(4096),
  KEEPSAKE_MODEL_TIMEOUT_SECONDS: whole(1, 3600).default(120),
  KEEPSAKE_ANALYSIS_DEADLINE_SECONDS: whole(1, 120).default(10),
  KEEPSAKE_SCAN_DEADLINE_SECONDS: whole(1, 7200).default(300),
});

export type Settings = z.infer<typeof settingsSchema>;
