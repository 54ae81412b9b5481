import { isIP } from "node:net";
import { createTransport, type Transporter } from "nodemailer";
import { AppError } from "@/lib/base/errors";
import { config } from "@/lib/platform/config";
import { isLoopback, resolveServer } from "@/lib/platform/network/address-guard";
import type { Destination, Message } from "../contract";

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

const FAILURES: Record<string, string> = {
  EAUTH: "refused the user name or the password. Many servers want an app password",
  EENVELOPE: "refused the sender or the recipient",
  EMESSAGE: "refused the message",
  ETLS: "offers no encrypted connection on that port",
};
const UNREACHED = "could not be reached securely. Check the port, and the kind of security";

/** Neither the password nor the digest travels unencrypted, except to this same machine. */
async function withServer(
  { host, port, security, username, password }: Destination<"mail">,
  work: (transport: Transporter) => Promise<unknown>,
): Promise<void> {
  const address = await resolveServer(host, { allowPrivate: config().singleOwner });
  // A local bridge, such as Proton's, has no certificate that anyone has signed.
  const isLocal = isLoopback(address);
  const transport = createTransport({
    host: address,
    port,
    secure: security === "tls",
    requireTLS: !isLocal,
    tls: { rejectUnauthorized: !isLocal, servername: isIP(host) ? undefined : host },
    auth: username ? { user: username, pass: password } : undefined,
    ...TIMEOUTS,
  });
  try {
    await work(transport);
  } catch (cause) {
    const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
    throw new AppError(
      code in FAILURES ? "invalid" : "unavailable",
      `${host} ${FAILURES[code] ?? UNREACHED}.`,
      { cause },
    );
  } finally {
    transport.close();
  }
}

export const checkMailServer = (server: Destination<"mail">): Promise<void> =>
  withServer(server, (transport) => transport.verify());

export function sendMail(server: Destination<"mail">, { id, title, text, path }: Message): Promise<void> {
  const from = server.from ?? server.to;
  return withServer(server, (transport) =>
    transport.sendMail({
      from: { name: "Keepsake", address: from },
      to: server.to,
      messageId: `<${id}@${from.split("@").at(-1)}>`,
      headers: { "auto-submitted": "auto-generated" },
      subject: title,
      text: `${text}\n\n${config().url}${path}\n`,
    }),
  );
}
