import { get } from "node:http";
import { familyVectors } from "@/lib/features/checkout";
import { bundledEmbedder } from "@/lib/platform/recall/bundled";
import { currentEmbedder } from "@/lib/platform/recall/embedder";

/** Routes load on first use, and a server that started at login may first be used at a buy button. */
export function warmUpCheckout(localUrl: string): void {
  // Refused, since it takes only POST, but loaded.
  get(`${localUrl}/api/analyze`, { agent: false }, (response) => response.resume()).on("error", () => {});
  if (currentEmbedder() === bundledEmbedder) void familyVectors();
}
