import { z } from "zod";
import { commandLineToken } from "@/lib/auth/command-line-token";
import { config } from "@/lib/config";
import { AppError } from "@/lib/errors";
import { captureConsole } from "@/lib/log/console";
import { findLockHolder } from "@/server/data-folder-lock";

export interface Api {
  /** Calls the server as the owner. A stream body needs no `duplex` option. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
}

function apiAt(url: string): Api {
  return {
    async fetch(path, init) {
      const headers = new Headers(init?.headers);
      headers.set("authorization", `Bearer ${commandLineToken()}`);
      // Following redirects would make fetch keep a copy of the whole upload.
      const options = { ...init, headers, redirect: "error" as const, window: null, duplex: "half" };
      const response = await fetch(`${url}${path}`, options);
      if (response.status !== 401) return response;
      const message = `The Keepsake at ${url} runs with another KEEPSAKE_SECRET. Give this command the same settings, or stop that one.`;
      throw new AppError("unauthorized", message);
    },
  };
}

/** Runs `work` against the running server, or else against one started for as long as it takes. */
export async function withServer<T>(work: (api: Api) => Promise<T>): Promise<T> {
  const running = await findLockHolder(config().dataDir);
  if (running) return work(apiAt(running));

  captureConsole();
  const { startServer } = await import("@/server/start");
  const server = await startServer({
    overrides: { PORT: "0", KEEPSAKE_HOST: "127.0.0.1", KEEPSAKE_LOG_LEVEL: "error" },
  });
  try {
    return await work(apiAt(server.localUrl));
  } finally {
    await server.stop();
  }
}

const errorReplySchema = z.object({ message: z.string() });

/** The cause that a refused request names. */
export async function refusalOf(response: Response): Promise<string> {
  const reply = errorReplySchema.safeParse(await response.json().catch(() => null));
  return reply.data?.message ?? `The server answered ${response.status}.`;
}
