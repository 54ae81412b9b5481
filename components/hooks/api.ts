import { z } from "zod";

/** A refusal by the server. `body` is its whole reply, for callers that need more than the message. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly body: unknown,
  ) {
    super(failureSchema.safeParse(body).data ?? `The server answered with status ${status}. Try again.`);
  }
}

const failureSchema = z.union([
  z.object({ message: z.string().min(1) }).transform(({ message }) => message),
  z.object({ detail: z.string().min(1) }).transform(({ detail }) => detail),
  z.object({ detail: z.array(z.object({ msg: z.string() })) }).transform(({ detail }) => detail[0]?.msg),
]);

interface ApiOptions {
  /** GET by default, or POST when there is a body. */
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Sent as JSON, except that a file is sent as it is. */
  body?: unknown;
  signal?: AbortSignal;
}

function encode(body: unknown): RequestInit {
  if (body === undefined) return {};
  if (body instanceof Blob) return { body };
  return { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
}

/** Calls one of Keepsake's own routes. Whatever it throws has a message fit to show. */
export async function api<Reply = unknown>(
  path: string,
  { method, body, signal }: ApiOptions = {},
): Promise<Reply> {
  const request = { method: method ?? (body === undefined ? "GET" : "POST"), signal, ...encode(body) };
  const response = await fetch(path, request).catch((cause: unknown) => {
    if (signal?.aborted) throw cause;
    throw new Error("Keepsake could not be reached. Check that it is running, then try again.", { cause });
  });
  // A proxy's error page is not JSON.
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => null));
  return JSON.parse((await response.text()) || "null");
}
