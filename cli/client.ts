import { request } from "node:http";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { AppError, isAppError } from "@/lib/base/errors";
import { commandLineToken } from "@/lib/platform/auth/command-line-token";
import { config } from "@/lib/platform/config";
import { toStream } from "@/lib/platform/http/download";
import { captureConsole } from "@/lib/platform/log/console";
import { retry } from "@/lib/platform/retry";
import { findLockHolder } from "@/server/data-folder-lock";
import { printLine } from "./progress";

interface Call {
  method?: string;
  body?: AsyncIterable<Uint8Array>;
}

export interface Api {
  /** Calls the server as the owner. A refusal is thrown, with the cause that it names. */
  fetch(path: string, call?: Call): Promise<Response>;
}

const OWN_SERVER = {
  PORT: "0",
  KEEPSAKE_HOST: "127.0.0.1",
  KEEPSAKE_LOG_LEVEL: "error",
  // Inngest could not reach it, so it runs the functions itself.
  INNGEST_EVENT_KEY: "",
  INNGEST_SIGNING_KEY: "",
  INNGEST_BASE_URL: "",
};

const lostConnectionSchema = z.object({ code: z.enum(["ECONNREFUSED", "ECONNRESET", "EPIPE"]) });

export class ServerStopped extends AppError {
  constructor() {
    super("unavailable", "Keepsake stopped before it had answered. Run this again; nothing is done twice.");
  }
}

/** Node's `fetch` gives up on a reply after five minutes, and a large restore takes longer. */
function send(url: string, { method, body }: Call): Promise<Response> {
  return new Promise((resolve, reject) => {
    const headers = { authorization: `Bearer ${commandLineToken()}` };
    const outgoing = request(url, { method, headers }, (reply) => {
      // A refusal may come while the upload is still going.
      reply.once("end", () => outgoing.writableEnded || outgoing.destroy());
      const retryAfter = { "retry-after": reply.headers["retry-after"] ?? "" };
      resolve(new Response(toStream(reply), { status: reply.statusCode, headers: retryAfter }));
    });
    const fail = (error: unknown) =>
      reject(lostConnectionSchema.safeParse(error).success ? new ServerStopped() : error);
    outgoing.on("error", fail);
    pipeline(body ?? [], outgoing).catch(fail);
  });
}

const errorReplySchema = z.object({ code: z.string().optional(), message: z.string() });

async function refusalOf(url: string, response: Response): Promise<AppError> {
  if (response.status === 401) {
    const message = `The Keepsake at ${url} runs with another KEEPSAKE_SECRET. Give this command the same settings, or stop that one.`;
    return new AppError("unauthorized", message);
  }
  const reply = errorReplySchema.safeParse(await response.json().catch(() => null));
  const message = reply.data?.message ?? `The server answered ${response.status}.`;
  const retryAfterSeconds = Number(response.headers.get("retry-after")) || undefined;
  if (response.status === 429) return new AppError("rate_limited", message, { retryAfterSeconds });
  if (reply.data?.code === "disk_full") return new AppError("disk_full", message, { retryAfterSeconds });
  return new AppError("bad_request", message);
}

/**
 * Repeats an upload while the server is busy. A full disk is waited out only on a terminal, where someone
 * can free space; a script gets the refusal.
 */
export function untilAccepted<T>(upload: () => Promise<T>): Promise<T> {
  let told: string | undefined;
  return retry(upload, (error) => {
    if (!isAppError(error) || !error.retryAfterSeconds) return null;
    if (error.code === "disk_full" && !process.stderr.isTTY) return null;
    const reason = error.code === "disk_full" ? `${error.message} Waiting.` : "Waiting for other uploads.";
    if (reason !== told) printLine(reason, process.stderr);
    told = reason;
    return error.retryAfterSeconds * 1000;
  });
}

function apiAt(url: string): Api {
  return {
    async fetch(path, call = {}) {
      const response = await send(`${url}${path}`, call);
      if (!response.ok) throw await refusalOf(url, response);
      return response;
    },
  };
}

/** Runs `work` against the running server, or else against one started for as long as it takes. */
export async function withServer<T>(work: (api: Api) => Promise<T>): Promise<T> {
  const running = await findLockHolder(config().dataDir);
  if (running) return work(apiAt(running));

  captureConsole();
  const { startServer } = await import("@/server/start");
  const server = await startServer({ overrides: OWN_SERVER });
  try {
    return await work(apiAt(server.localUrl));
  } finally {
    await server.stop();
  }
}
