import { fork } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { createApiToken } from "@/lib/platform/auth/api-tokens";
import { config } from "@/lib/platform/config";
import { db } from "@/lib/platform/db";
import { signedInCookie } from "@/tests/support/sign-in";
import type { Call, Reply } from "./caller";

const statusSchema = z.object({
  pending: z.number(),
  failed: z.literal(0),
  inboundAddress: z.string().nullable(),
});

const waiting = new Map<number, (reply: Reply) => void>();
const caller = fork(new URL("caller.ts", import.meta.url), { serialization: "advanced" })
  .on("message", (reply: Reply) => waiting.get(reply.id)?.(reply))
  .on("exit", (code) => {
    throw new Error(`The calling process ended with code ${code}`);
  });
let calls = 0;

export async function request(path: string, init?: Omit<Call, "id" | "url">): Promise<Reply> {
  const id = calls++;
  const reply = await new Promise<Reply>((resolve) => {
    waiting.set(id, resolve);
    caller.send({ id, url: `${config().url}${path}`, ...init } satisfies Call);
  });
  waiting.delete(id);
  if (reply.status >= 300) throw new Error(`${path} answered ${reply.status}: ${reply.text}`);
  return reply;
}

export type BenchUser = Awaited<ReturnType<typeof newUser>>;

/** A new user, who calls the server over HTTP as a script and a browser would. */
export async function newUser() {
  const { id } = await db().user.create({ data: {} });
  const { token } = await createApiToken({ userId: id, name: "Benchmark", scope: "full" });
  const cookie = await signedInCookie(id);

  const call = (method: string, path: string, body?: string | Uint8Array, headers?: Record<string, string>) =>
    request(path, {
      method,
      body: typeof body === "object" ? new Uint8Array(body) : body,
      headers: { ...headers, authorization: `Bearer ${token}` },
    });
  const status = async () => statusSchema.parse(JSON.parse((await call("GET", "/api/status")).text));
  return {
    id,
    call,
    status,
    openPage: (path: string) => request(path, { headers: { cookie } }),
    async settle() {
      while ((await status()).pending > 0) await setTimeout(50);
    },
  };
}
