import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { configure } from "@/lib/platform/config";
import { decrypt, encrypt } from "@/lib/platform/config/crypto";
import { readEnvironment } from "@/lib/platform/config/environment";
import { settingsSchema } from "@/lib/platform/config/schema";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "keepsake-config-"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

const load = (settings = {}, flags = {}) => configure({ KEEPSAKE_DATA_DIR: folder, ...settings }, flags);

test("with no settings it is one owner on loopback, with the built-in engine", () => {
  expect(load({ OPENAI_API_KEY: " " })).toMatchObject({
    host: "127.0.0.1",
    url: "http://localhost:3000",
    singleOwner: true,
    databaseUrl: null,
    model: null,
  });
});

test.each([
  [{ PORT: "http" }, /^PORT must be a whole number/],
  [{ KEEPSAKE_URL: "keepsake.example.com" }, /^KEEPSAKE_URL must be an address starting with http/],
  [{ KEEPSAKE_URL: "https://example.com/keepsake" }, /without a path/],
  [{ KEEPSAKE_RATE_LIMIT: "lots" }, /^KEEPSAKE_RATE_LIMIT must be a positive whole number, or "off"/],
  [{ KEEPSAKE_ALLOWED_EMAILS: "a@example.com, everyone" }, /^KEEPSAKE_ALLOWED_EMAILS must list addresses/],
  [{ KEEPSAKE_API_TOKEN: "fifteen-letters" }, /^KEEPSAKE_API_TOKEN must have at least 16 .+ rand -hex 32/],
  [{ KEEPSAKE_INBOUND_DOMAIN: "receipts@example.com" }, /bare domain/],
  [{ DATABASE_URL: "mysql://localhost" }, /postgresql:\/\//],
  [{ DATABASE_URL: "postgresql://localhost/keepsake" }, /needs KEEPSAKE_SECRET/],
  [{ AUTH_GOOGLE_ID: "id" }, /both AUTH_GOOGLE_ID and AUTH_GOOGLE_SECRET/],
  [{ INNGEST_EVENT_KEY: "key" }, /INNGEST_SIGNING_KEY/],
  [{ INNGEST_EVENT_KEY: "key", INNGEST_SIGNING_KEY: "abcd", INNGEST_DEV: "1" }, /Unset INNGEST_DEV/],
  [{ OPENAI_BASE_URL: "http://localhost:11434/v1" }, /Set KEEPSAKE_MODEL/],
  [{ KEEPSAKE_MODEL: "some-model" }, /no provider/],
  [{ VERTEX_SERVICE_ACCOUNT_PATH: "no-such-key.json" }, /service account's JSON key file/],
])("%j is refused with what to do", (settings, message) => {
  expect(() => load(settings)).toThrow(message);
});

test.each([
  { KEEPSAKE_HOST: "0.0.0.0" },
  { KEEPSAKE_URL: "https://keepsake.example.com" },
  { KEEPSAKE_ALLOWED_EMAILS: "@example.com" },
])("--open-api is refused with %j", (settings) => {
  expect(() => load(settings, { openApi: true })).toThrow(/single owner on loopback/);
});

test("a local server keeps the bundled embedder, and OpenAI brings its own", () => {
  expect(
    load({ OPENAI_BASE_URL: "http://localhost:11434/v1", KEEPSAKE_MODEL: "m" }).model?.embeddingId,
  ).toBeNull();
  expect(load({ OPENAI_API_KEY: "key" }).model?.embeddingId).toBe("text-embedding-3-small");
});

test("the secret is made on first use, kept private, and the same at the next start", () => {
  const first = load();
  expect(existsSync(join(folder, "secret"))).toBe(false);
  const key = first.deriveKey("sessions");
  expect(statSync(join(folder, "secret")).mode & 0o777).toBe(0o600);
  expect(load().deriveKey("sessions")).toBe(key);
  expect(load().deriveKey("another purpose")).not.toBe(key);
});

test("what one secret encrypted, another cannot read", () => {
  load();
  const sealed = encrypt("an app password");
  expect(sealed).not.toContain("password");
  expect(decrypt(sealed)).toBe("an app password");
  load({ KEEPSAKE_SECRET: "another-secret-entirely" });
  expect(() => decrypt(sealed)).toThrow(/another KEEPSAKE_SECRET/);
});

test("the data folder's .env is read, as Notepad saves it, under the environment", () => {
  writeFileSync(join(folder, ".env"), "\uFEFFKEEPSAKE_DAILY_TOKENS=5\r\nPORT=1\r\n");
  vi.stubEnv("KEEPSAKE_DATA_DIR", folder);
  vi.stubEnv("KEEPSAKE_PACKAGE_ROOT", join(folder, "no-checkout"));
  vi.stubEnv("PORT", "2");
  expect(readEnvironment()).toMatchObject({ KEEPSAKE_DAILY_TOKENS: "5", PORT: "2" });
});

test("a path in a .env file may start with ~", () => {
  const key = { client_email: "a@example.com", private_key: "key", project_id: "home" };
  writeFileSync(join(folder, "key.json"), JSON.stringify(key));
  vi.stubEnv("HOME", folder);
  vi.stubEnv("USERPROFILE", folder);
  vi.stubEnv("KEEPSAKE_DATA_DIR", "~/data");
  expect(readEnvironment().KEEPSAKE_DATA_DIR).toBe(join(folder, "data"));
  expect(load({ VERTEX_SERVICE_ACCOUNT_PATH: "~/key.json" }).model).toMatchObject({ project: "home" });
});

test(".env.example describes every setting, and no other", () => {
  const described = readFileSync(".env.example", "utf8").match(/(?<=^# )[A-Z_]+(?==)/gm);
  expect(described?.sort()).toEqual(Object.keys(settingsSchema.shape).sort());
});
