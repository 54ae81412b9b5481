import { isIP } from "node:net";
import type { ImapFlow } from "imapflow";
import { config } from "@/lib/platform/config";
import { isLoopback, resolveServer } from "@/lib/platform/network/address-guard";
import { MAX_MESSAGE_BYTES } from "@/lib/readers/document/parse-message";
import type { ImapAccount } from "../contract";

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 120_000 };

/** Not yet connected. The password never travels unencrypted, except to this same machine. */
export async function createImapClient({
  host,
  port,
  security,
  username,
  password,
}: ImapAccount): Promise<ImapFlow> {
  const address = await resolveServer(host, { allowPrivate: config().singleOwner });
  // A local bridge, such as Proton's, has no certificate that anyone has signed.
  const isLocal = isLoopback(address);
  // Loaded late, since it holds 5 MB and most installs never need it.
  const { ImapFlow } = await import("imapflow");
  const client = new ImapFlow({
    host: address,
    port,
    servername: isIP(host) ? undefined : host,
    secure: security === "tls",
    doSTARTTLS: security === "starttls" && !isLocal ? true : undefined,
    tls: { rejectUnauthorized: !isLocal },
    auth: { user: username, pass: password },
    logger: false,
    disableAutoIdle: true,
    // With UTF8=ACCEPT enabled, a search for accented words loses the CHARSET that Gmail is known to take.
    disableAutoEnable: true,
    maxLiteralSize: MAX_MESSAGE_BYTES + 1,
    ...TIMEOUTS,
  });
  // The command in flight fails with the same error, and an event with no listener would end the process.
  client.on("error", () => {});
  return client;
}
