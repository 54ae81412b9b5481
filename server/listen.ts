import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import { AppError, messageOf } from "@/lib/base/errors";

const DRAIN_MS = 10_000;

interface Listener {
  server: Server;
  port: number;
  /** Takes no new requests, and gives those under way some time to finish. */
  drain(): Promise<void>;
}

export async function listen(host: string, port: number): Promise<Listener> {
  // Node's default would cut the upload of a large mbox off after five minutes.
  const server = createServer({ requestTimeout: 0, headersTimeout: 60_000, keepAliveTimeout: 65_000 });
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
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
  return {
    server,
    port: typeof address === "object" && address ? address.port : port,
    drain: () => drain(server, sockets),
  };
}

async function drain(server: Server, sockets: Set<Socket>): Promise<void> {
  const closed = once(server.close(), "close");
  // Browsers open connections ahead of need, and Node does not count an unused one as idle.
  for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  // A kept-alive connection turns idle only once its answer is sent.
  const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
  await Promise.race([closed, setTimeout(DRAIN_MS, null, { ref: false })]);
  clearInterval(closeIdle);
  server.closeAllConnections();
}
