import { readFileSync } from "node:fs";
import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { expandHome } from "./home";
import type { Settings } from "./schema";

const serviceAccountSchema = z.object({
  client_email: z.string(),
  private_key: z.string(),
  project_id: z.string().optional(),
});

/** These serve only Gemini 3 models. Embedding in another location would move text out of the chosen one. */
const VERTEX_MULTI_REGIONS = ["eu", "us"];

export type ModelConfig = {
  id: string;
  /** Null when the bundled embedder is used. */
  embeddingId: string | null;
} & (
  | { provider: "openai"; apiKey: string }
  | { provider: "compatible"; apiKey: string | null; baseUrl: string; contextTokens: number }
  | { provider: "vertex"; email: string; privateKey: string; project: string; location: string }
);

export function modelConfig(settings: Settings): ModelConfig | null {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseUrl, KEEPSAKE_MODEL: id } = settings;
  const embeddingId = (fallback: string | null) =>
    settings.KEEPSAKE_EMBEDDING_MODEL === "bundled" ? null : (settings.KEEPSAKE_EMBEDDING_MODEL ?? fallback);

  if (settings.VERTEX_SERVICE_ACCOUNT_PATH) {
    if (apiKey || baseUrl)
      throw new AppError("invalid", "Set the Vertex AI settings or the OPENAI ones, not both.");
    const account = readServiceAccount(settings.VERTEX_SERVICE_ACCOUNT_PATH);
    const project = settings.GOOGLE_CLOUD_PROJECT_ID ?? account.project_id;
    if (!project)
      throw new AppError("invalid", "Set GOOGLE_CLOUD_PROJECT_ID: the key file names no project.");
    const location = settings.GOOGLE_CLOUD_LOCATION;
    return {
      provider: "vertex",
      id: id ?? "gemini-3.8-flash",
      embeddingId: embeddingId(VERTEX_MULTI_REGIONS.includes(location) ? null : "gemini-embedding-001"),
      email: account.client_email,
      privateKey: account.private_key,
      project,
      location,
    };
  }
  if (baseUrl && new URL(baseUrl).hostname !== "api.openai.com") {
    if (!id) throw new AppError("invalid", "Set KEEPSAKE_MODEL to a model that OPENAI_BASE_URL serves.");
    return {
      provider: "compatible",
      id,
      embeddingId: embeddingId(null),
      apiKey: apiKey ?? null,
      baseUrl,
      contextTokens: settings.KEEPSAKE_MODEL_CONTEXT_TOKENS,
    };
  }
  if (apiKey) {
    return {
      provider: "openai",
      id: id ?? "gpt-6-luna",
      embeddingId: embeddingId("text-embedding-3-small"),
      apiKey,
    };
  }
  if (id || baseUrl || embeddingId(null)) {
    throw new AppError(
      "invalid",
      "A model is named but no provider. Set OPENAI_API_KEY, OPENAI_BASE_URL or VERTEX_SERVICE_ACCOUNT_PATH.",
    );
  }
  return null;
}

function readServiceAccount(path: string): z.infer<typeof serviceAccountSchema> {
  try {
    return serviceAccountSchema.parse(JSON.parse(readFileSync(expandHome(path), "utf8")));
  } catch (cause) {
    const message = `VERTEX_SERVICE_ACCOUNT_PATH must name a service account's JSON key file, and ${path} is not one.`;
    throw new AppError("invalid", message, { cause });
  }
}
