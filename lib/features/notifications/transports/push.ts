import { createECDH } from "node:crypto";
import { DAY_MS } from "@/lib/base/dates";
import { config } from "@/lib/platform/config";
import type { Destination, Message } from "../contract";
import { post } from "./post";

const KEPT_SECONDS = (2 * DAY_MS) / 1000;

/** Subscriptions are bound to the pair, so it comes from the install's secret and never changes. */
export function pushKeys() {
  const privateKey = config().deriveKey("web-push");
  const pair = createECDH("prime256v1");
  pair.setPrivateKey(privateKey, "base64url");
  return { privateKey, publicKey: pair.getPublicKey("base64url") };
}

/** Apple's service refuses a sender that calls itself localhost. */
const subject = () => (config().url.startsWith("https:") ? config().url : "mailto:keepsake@example.com");

export async function sendPush({ endpoint, keys }: Destination<"push">, message: Message): Promise<void> {
  const { generateRequestDetails } = await import("web-push");
  const { headers, body } = generateRequestDetails({ endpoint, keys }, JSON.stringify(message), {
    vapidDetails: { subject: subject(), ...pushKeys() },
    TTL: KEPT_SECONDS,
  });
  await post(new URL(endpoint), headers, body);
}
