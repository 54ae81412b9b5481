import { isIP } from "node:net";
import { ImapFlow } from "imapflow";
import { z } from "zod";
import { config } from "@/lib/config";
import { AppError, isAppError } from "@/lib/errors";
import type { ImapAccount } from "@/lib/mail/contract";
import { reconnectNeeded } from "@/lib/mail/mailboxes/credentials";
import { MAX_MESSAGE_BYTES } from "@/lib/mail/read/parse-message";
import { isLoopback, resolveServer } from "./address-guard";

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 120_000 };
const CERTIFICATE_FAULT = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;
const TLS_FAULT = /^ERR_SSL|^EPROTO$/;
const TEMPORARY_REFUSALS = ["UNAVAILABLE", "LIMIT", "INUSE"];

const failureSchema = z
  .object({
    code: z.string().default(""),
    serverResponseCode: z.string().default(""),
    authenticationFailed: z.boolean().default(false),
    tlsFailed: z.boolean().default(false),
  })
  .catch({ code: "", serverResponseCode: "", authenticationFailed: false, tlsFailed: false });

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
    maxLiteralSize: MAX_MESSAGE_BYTES + 1,
    ...TIMEOUTS,
  });
  // The command in flight fails with the same error, and an event with no listener would end the process.
  client.on("error", () => {});
  return client;
}

export function explainImapFailure(cause: unknown, { host, port }: ImapAccount): AppError {
  if (isAppError(cause)) return cause;
  const { code, serverResponseCode, authenticationFailed, tlsFailed } = failureSchema.parse(cause);
  const unavailable = (message: string) => new AppError("unavailable", message, { cause });
  if (TEMPORARY_REFUSALS.includes(serverResponseCode)) return unavailable(`${host} is too busy just now.`);
  if (authenticationFailed) {
    return reconnectNeeded(`${host} refused the user name or password. Most providers need an app password.`);
  }
  if (CERTIFICATE_FAULT.test(code)) return unavailable(`The certificate of ${host} cannot be trusted.`);
  if (tlsFailed || TLS_FAULT.test(code)) {
    return unavailable(
      `${host} did not set up encryption on port ${port}. Use TLS on 993, or STARTTLS on 143.`,
    );
  }
  return unavailable(`${host} did not answer on port ${port}.`);
}
