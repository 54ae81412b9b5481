import { isIP } from "node:net";
import { config } from "@/lib/platform/config";
import { isPublic } from "@/lib/platform/network/address-guard";

/** One label, or a suffix that only a private network resolves. */
const PRIVATE_NAME = /^[^.]+$|\.(?:localhost|local|lan|internal|home\.arpa)$/;

/**
 * What to give the providers, or null while this server's address is one that they cannot reach.
 * The secret is the whole server's, so only its owner is shown it.
 */
export function webhookUrls({ withSecret }: { withSecret: boolean }) {
  const host = new URL(config().url).hostname.replace(/^\[|\]$|\.$/g, "");
  if (isIP(host) ? !isPublic(host) : PRIVATE_NAME.test(host)) return null;
  const urlOf = (provider: string) => {
    const url = new URL(`/api/inbound/${provider}`, config().url);
    url.username = "keepsake";
    url.password = withSecret ? encodeURIComponent(config().inbound.secret) : "INBOUND_SECRET";
    return url.href;
  };
  return { postmark: urlOf("postmark"), sendgrid: urlOf("sendgrid") };
}
