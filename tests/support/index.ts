import { vi } from "vitest";
import { createApiToken } from "@/lib/platform/auth/api-tokens";
import { config } from "@/lib/platform/config";
import { db } from "@/lib/platform/db";
import type { TokenScope } from "@/lib/platform/db/generated/client";
import { countTasks } from "@/lib/platform/jobs/tasks";
import { OWNER_ID } from "@/lib/platform/users";
import { dispatch } from "./routes";
import { signedInCookie } from "./sign-in";

export { setSettings, withModel, withSettings } from "./settings";

export interface TestUser {
  id: string;
  /** What `call` sends to be this user. */
  headers: Record<string, string>;
}

export async function withToken(id: string, scope: TokenScope = "full"): Promise<TestUser> {
  const { token } = await createApiToken({ userId: id, name: "Test", scope });
  return { id, headers: { authorization: `Bearer ${token}` } };
}

/** The same user in a browser: a session cookie, on one of Keepsake's own pages. */
export async function withSession(id: string): Promise<TestUser> {
  return { id, headers: { cookie: await signedInCookie(id), origin: config().url } };
}

export async function createUser(
  preferences: { currency?: string; timeZone?: string } = {},
): Promise<TestUser> {
  return withToken((await db().user.create({ data: preferences })).id);
}

export const owner = (): Promise<TestUser> => withToken(OWNER_ID);

const isRaw = (body: unknown): body is BodyInit =>
  typeof body === "string" ||
  body instanceof Uint8Array ||
  body instanceof ReadableStream ||
  body instanceof FormData;

/** `call(user, "POST /api/import?name=a.eml", body)`. Text, bytes and streams go as they are, the rest as JSON. */
export function call(
  user: TestUser | null,
  line: string,
  body?: unknown,
  headers: Record<string, string> = {},
) {
  const [method, ...path] = line.split(" ");
  const init = {
    method,
    headers: { ...user?.headers, ...headers },
    body: body === undefined || isRaw(body) ? body : JSON.stringify(body),
    duplex: "half",
  };
  return dispatch(new Request(`${config().url}${path.join(" ")}`, init));
}

/** As `call`, for a request that must succeed. Gives the reply's JSON. */
export async function json(...args: Parameters<typeof call>) {
  const response = await call(...args);
  const text = await response.text();
  if (!response.ok) throw new Error(`${args[1]} answered ${response.status}: ${text}`);
  return text ? JSON.parse(text) : null;
}

/** Waits until none of the user's work is pending. Gives the counts, with what failed or is paused. */
export function settle(user: { id: string }, timeout = 90_000) {
  return vi.waitFor(
    async () => {
      const counts = await countTasks(user.id);
      if (counts.pending > 0) throw new Error(`${counts.pending} tasks are still pending`);
      return counts;
    },
    { timeout, interval: 25 },
  );
}
