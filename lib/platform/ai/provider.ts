import type { EmbeddingModel, LanguageModel } from "ai";
import { config } from "@/lib/platform/config";
import type { ModelConfig } from "@/lib/platform/config/model";
import { createCompatibleFetch } from "./compatible-fetch";
import { fetchWithoutTimeout } from "./fetch";

/** Never a bare id, which the SDK would send to its own gateway. */
type EmbeddingClient = Exclude<EmbeddingModel, string>;

interface Provider {
  language: LanguageModel;
  embedding(id: string): EmbeddingClient;
}

// The SDKs are loaded on first use: they take a second to load, and most installs need one at most.
async function createProvider(model: ModelConfig): Promise<Provider> {
  if (model.provider === "vertex") {
    const [{ createVertex }, { JWT }] = await Promise.all([
      import("@ai-sdk/google-vertex"),
      import("google-auth-library"),
    ]);
    // With explicit credentials and project, the library never looks for them on a metadata server.
    const authClient = new JWT({
      email: model.email,
      key: model.privateKey,
      scopes: ["https://www.googleapis.com/auth/cloud-platform"],
      transporterOptions: { fetchImplementation: (...args) => fetch(...args) },
    });
    const { project, location } = model;
    const vertex = createVertex({
      project,
      location,
      googleAuthOptions: { authClient, projectId: project },
      fetch: fetchWithoutTimeout,
    });
    return { language: vertex(model.id), embedding: (id) => vertex.embeddingModel(id) };
  }

  const { createOpenAI } = await import("@ai-sdk/openai");
  const openai = createOpenAI({
    apiKey: model.apiKey ?? "none",
    baseURL: model.provider === "compatible" ? model.baseUrl : "https://api.openai.com/v1",
    fetch: model.provider === "compatible" ? createCompatibleFetch() : fetchWithoutTimeout,
  });
  // Compatible servers all speak Chat Completions; OpenAI's own models need Responses to use tools.
  const language = model.provider === "compatible" ? openai.chat(model.id) : openai.responses(model.id);
  return { language, embedding: (id) => openai.embeddingModel(id) };
}

const providers = new WeakMap<ModelConfig, Promise<Provider>>();

function providerOf(model: ModelConfig): Promise<Provider> {
  const provider = providers.get(model) ?? createProvider(model);
  providers.set(model, provider);
  return provider;
}

export async function languageModel(): Promise<LanguageModel> {
  const { model } = config();
  if (!model) throw new Error("No model is configured. Check hasModel() first.");
  return (await providerOf(model)).language;
}

/** Null when the bundled embedder is in use. */
export async function embeddingModel(): Promise<EmbeddingClient | null> {
  const { model } = config();
  return model?.embeddingId ? (await providerOf(model)).embedding(model.embeddingId) : null;
}
