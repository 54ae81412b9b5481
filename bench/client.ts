import { setTimeout } from "node:timers/promises";
import { encode } from "next-auth/jwt";
import { z } from "zod";
import { createApiToken } from "@/lib/auth/api-tokens";
import { createSession, sessionCookie } from "@/lib/auth/sessions";
import { config } from "@/lib/config";
import { db } from "@/lib/db";

const statusSchema = z.object({
  pending: z.number(),
  failed: z.literal(0),
  inboundAddress: z.string().nullable(),
});

export async function request(path: string, init?: RequestInit): Promise<string> {
  const response = await fetch(`${config().url}${path}`, { redirect: "error", ...init });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
  return text;
}

export type BenchUser = Awaited<ReturnType<typeof newUser>>;

/** A new user, who calls the server over HTTP as a script and a browser would. */
export async function newUser() {
  const { id } = await db().user.create({ data: {} });
  const { token } = await createApiToken({ userId: id, name: "Benchmark", scope: "full" });
  const { name, secret } = sessionCookie();
  const cookie = `${name}=${await encode({ token: { sub: await createSession(id) }, secret, salt: name })}`;

  const call = (method: string, path: string, body?: string) =>
    request(path, { method, body, headers: { authorization: `Bearer ${token}` } });
  const status = async () => statusSchema.parse(JSON.parse(await call("GET", "/api/status")));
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
