import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { isIP } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { AppError, isAppError } from "@/lib/base/errors";
import { collectBytes } from "../http/body";
import { hostOf, type ResolveOptions, resolveUrl } from "./address-guard";

interface FetchOptions extends ResolveOptions {
  method?: "GET" | "POST" | "PUT";
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Of the reply. */
  maxBytes: number;
  /** For the whole exchange. */
  timeoutMs?: number;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

const DEFAULT_TIMEOUT_MS = 30_000;
const MAX_REDIRECTS = 3;
const REDIRECTS = [301, 302, 303, 307, 308];

function send(url: URL, address: string, options: FetchOptions, signal: AbortSignal) {
  const { method = "GET", headers, body } = options;
  const host = hostOf(url);
  const hasCredentials = url.username !== "" || url.password !== "";
  return new Promise<IncomingMessage>((resolve, reject) => {
    const request = (url.protocol === "https:" ? httpsRequest : httpRequest)({
      host: address,
      port: url.port,
      // The certificate is checked against this name.
      servername: isIP(host) ? undefined : host,
      path: url.pathname + url.search,
      auth: hasCredentials ? percentDecode(`${url.username}:${url.password}`) : undefined,
      method,
      headers: { "user-agent": "Keepsake", ...headers, host: url.host },
      agent: false,
      signal,
    });
    request.on("response", resolve).on("error", reject).end(body);
  });
}

/** A path may hold a secret, so only the host is named. */
function failureOf(url: URL, error: unknown, signal: AbortSignal): AppError {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  const failed = (what: string) => new AppError("unavailable", `${url.hostname} ${what}.`, { cause: error });
  if (signal.aborted) return failed("took too long to answer");
  if (isAppError(error) && error.code === "too_large") return failed("sent a reply that is too large");
  if (/CERT|TLS|SSL|SIGNATURE/.test(code)) return failed("has no certificate that can be trusted");
  return failed("could not be reached");
}

/**
 * Fetches a URL that a user gave, from the very address that was checked. Credentials in the URL are sent as
 * Basic auth. Only a GET follows a redirect, and only within the same server. Any other status is returned.
 */
export async function guardedFetch(url: URL, options: FetchOptions): Promise<Reply> {
  const address = await resolveUrl(url, options);
  const signal = AbortSignal.timeout(options.timeoutMs ?? DEFAULT_TIMEOUT_MS);

  async function exchange(target: URL): Promise<Reply> {
    const response = await send(target, address, options, signal);
    const body = await collectBytes(response, options.maxBytes);
    return { status: response.statusCode ?? 0, headers: response.headers, body };
  }

  let target = url;
  for (let redirects = 0; ; redirects++) {
    const reply = await exchange(target).catch((error) => Promise.reject(failureOf(url, error, signal)));
    if (!REDIRECTS.includes(reply.status)) return reply;
    const next = URL.parse(reply.headers.location ?? "", target);
    if (next?.origin !== url.origin || (options.method ?? "GET") !== "GET" || redirects === MAX_REDIRECTS) {
      throw new AppError("invalid", `${url.hostname} points to another address, which is not followed.`);
    }
    target = Object.assign(next, { username: url.username, password: url.password });
  }
}
