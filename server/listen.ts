import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { setTimeout } from "node:timers/promises";
import { AppError, messageOf } from "@/lib/errors";

const DRAIN_MS = 10_000;

export async function listen(host: string, port: number): Promise<{ server: Server; port: number }> {
  // Node's default would cut the upload of a large mbox off after five minutes.
  const server = createServer({ requestTimeout: 0, headersTimeout: 60_000, keepAliveTimeout: 65_000 });
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const isBusy = cause instanceof Error && "code" in cause && cause.code === "EADDRINUSE";
    const message = isBusy
      ? `Port ${port} is in use. Stop what is using it, or set PORT to another, such as ${port + 1}.`
      : `Cannot listen on ${host}:${port} (${messageOf(cause)}). Check KEEPSAKE_HOST and PORT.`;
    throw new AppError("unavailable", message, { cause });
  }
  const address = server.address();
  return { server, port: typeof address === "object" && address ? address.port : port };
}

/** Takes no new requests, and gives those under way some time to finish. */
export async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  // A kept-alive connection turns idle only once its answer is sent.
  const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
  await Promise.race([closed, setTimeout(DRAIN_MS, null, { ref: false })]);
  clearInterval(closeIdle);
  server.closeAllConnections();
}
