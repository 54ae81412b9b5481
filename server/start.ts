import { once } from "node:events";
import type { RequestListener, Server } from "node:http";
import { explainDiskError } from "@/lib/base/disk-errors";
import { isAppError } from "@/lib/base/errors";
import { type Config, configure } from "@/lib/platform/config";
import { readEnvironment } from "@/lib/platform/config/environment";
import { packageRoot } from "@/lib/platform/config/package-root";
import { prioritiseRequest } from "@/lib/platform/jobs/yield-to-requests";
import { log } from "@/lib/platform/log";
import { inDataFolder } from "./data-folder";
import { assertFolderIsFree, lockDataFolder } from "./data-folder-lock";
import { returnFreedMemory } from "./free-memory";
import { passGate } from "./gate";
import { listen } from "./listen";

export interface ServerOptions {
  dev?: boolean;
  openApi?: boolean;
  /** Settings that win over the environment's. */
  overrides?: Record<string, string>;
}

export interface RunningServer {
  /** Where this machine reaches it, whatever its public address. */
  localUrl: string;
  stop(): Promise<void>;
}

export async function startServer({
  dev = false,
  openApi,
  overrides,
}: ServerOptions): Promise<RunningServer> {
  process.umask(0o077);
  await returnFreedMemory();
  const environment = { ...readEnvironment(), ...overrides };
  const wanted = configure(environment, { openApi });
  // Started twice, it would otherwise advise another port, which does not help.
  if (!wanted.databaseUrl) await assertFolderIsFree(wanted.dataDir);
  const { server, port, drain } = await listen(wanted.host, wanted.port);
  const config = configure({ ...environment, PORT: String(port) }, { openApi });
  const localUrl = localUrlOf(config);
  const unlock = await claimDataFolder(config, localUrl);

  // The port is taken first, so that a busy one is reported at once. Early requests wait here.
  const ready = Promise.all([
    inDataFolder(config, async () => (await import("./services")).startServices()),
    prepareWebApp(server, config, dev),
  ]);
  server.on("request", (request, response) => {
    // What Inngest asks for is the background work itself.
    if (!request.url?.startsWith("/api/inngest")) prioritiseRequest(once(response, "close"));
    ready
      .then(([, handle]) => passGate(request, response, { dev }) && handle(request, response))
      .catch(() => response.destroy());
  });
  const [stopServices] = await ready.catch((error: unknown) => {
    unlock();
    throw explainDiskError(error);
  });

  return {
    localUrl,
    async stop() {
      await drain();
      await stopServices();
      unlock();
    },
  };
}

function localUrlOf({ host, port }: Config): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

/** Instances on PostgreSQL may share a folder; the first one holds it, so that commands can find a server. */
async function claimDataFolder({ dataDir, databaseUrl }: Config, localUrl: string): Promise<() => void> {
  try {
    return await lockDataFolder(dataDir, localUrl);
  } catch (error) {
    if (databaseUrl && isAppError(error) && error.code === "conflict") return () => {};
    throw explainDiskError(error);
  }
}

async function prepareWebApp(
  httpServer: Server,
  { url, port }: Config,
  dev: boolean,
): Promise<RequestListener> {
  Object.assign(process.env, { AUTH_URL: url, NODE_ENV: dev ? "development" : "production" });
  const { default: next } = await import("next");
  const app = next({ dev, dir: packageRoot(), hostname: "localhost", port, httpServer });
  await app.prepare();
  const handle = app.getRequestHandler();
  return (request, response) =>
    handle(request, response).catch((err: unknown) => {
      log.error({ err }, "request failed");
      response.destroy();
    });
}
