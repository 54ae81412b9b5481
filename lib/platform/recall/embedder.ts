import { config } from "@/lib/platform/config";
import { bundledEmbedder } from "./bundled";
import type { Embedder } from "./embedder-type";
import { providerEmbedder } from "./provider";

export function currentEmbedder(): Embedder {
  const { model } = config();
  return model?.embeddingId ? providerEmbedder(model) : bundledEmbedder;
}
