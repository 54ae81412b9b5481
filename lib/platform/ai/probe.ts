import { z } from "zod";
import { config } from "@/lib/platform/config";
import { isLoopback } from "@/lib/platform/config/loopback";
import { DOCKER_HOST } from "./engine";

const PROBE_TIMEOUT_MS = 3000;
const modelListSchema = z.object({ data: z.array(z.object({ id: z.string() })) });

/** What is wrong with a compatible server such as Ollama, or null. It lists models, which costs nothing. */
export async function probeCompatibleServer(): Promise<string | null> {
  const { model } = config();
  if (model?.provider !== "compatible") return null;
  const { origin, hostname } = new URL(model.baseUrl);

  const response = await fetch(`${model.baseUrl.replace(/\/$/, "")}/models`, {
    headers: model.apiKey ? { authorization: `Bearer ${model.apiKey}` } : {},
    signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
  }).catch(() => null);
  if (!response) {
    const hint = isLoopback(hostname) ? ` From inside Docker, this machine is ${DOCKER_HOST}.` : "";
    return `The model server at ${origin} cannot be reached. Start it, or correct OPENAI_BASE_URL.${hint}`;
  }
  if (!response.ok) {
    return `The model server at ${origin} answered ${response.status}. Check OPENAI_API_KEY, and that OPENAI_BASE_URL ends in /v1.`;
  }

  const served = modelListSchema.safeParse(await response.json().catch(() => null)).data?.data;
  const isListed = served?.some(({ id }) => id === model.id || id === `${model.id}:latest`) ?? true;
  return isListed ? null : `The model server at ${origin} does not list ${model.id}. Check KEEPSAKE_MODEL.`;
}
