import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { config } from "@/lib/platform/config";
import { isCorsOrigin, isOwnHost } from "@/lib/platform/http/origins";

/** ImpulseGuard's clients call these without the /api prefix. */
const BARE_ROUTES = new Set(["/analyze", "/sync-memory", "/health"]);

/** They have a password of their own, and Postmark would take the 403 of a wrong Host as "never retry". */
const WEBHOOK = /^\/api\/inbound\/(postmark|sendgrid)($|\?)/;

const SECURITY_HEADERS = {
  "x-content-type-options": "nosniff",
  "x-frame-options": "SAMEORIGIN",
  "referrer-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "permissions-policy": "camera=(), microphone=(), geolocation=(), payment=()",
};

/**
 * What every request passes before Next sees it. Returns false when it has answered the request itself.
 * This is not Next's proxy.ts, which would cut every upload off at 10 MB.
 */
export function passGate(request: IncomingMessage, response: ServerResponse, { dev = false } = {}): boolean {
  if (!isOwnHost(request.headers.host) && !WEBHOOK.test(request.url ?? "")) {
    const message = "Keepsake does not answer to that host name. Set KEEPSAKE_URL to its public address.";
    response
      .writeHead(403, { "content-type": "application/json" })
      .end(JSON.stringify({ code: "forbidden", message }));
    return false;
  }
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
  if (config().url.startsWith("https:")) response.setHeader("strict-transport-security", "max-age=31536000");

  const [path = "/"] = (request.url ?? "/").split("?");
  const wantsPage = request.headers.accept?.includes("text/html") || "rsc" in request.headers;
  if (BARE_ROUTES.has(path)) request.url = `/api${request.url}`;
  else if (path === "/" && !wantsPage) request.url = "/api";

  const isApi = /^\/api($|[/?])/.test(request.url ?? "");
  return isApi ? passApiRequest(request, response) : passPageRequest(request, response, dev);
}

function passApiRequest(request: IncomingMessage, response: ServerResponse): boolean {
  const { origin } = request.headers;
  response.setHeader("cache-control", "no-store");
  if (origin && isCorsOrigin(origin)) {
    response.setHeader("access-control-allow-origin", origin);
    response.setHeader("access-control-expose-headers", "Retry-After");
  }
  if (request.method !== "OPTIONS") return true;

  response.writeHead(204, {
    "access-control-allow-methods": "GET, POST, PUT, PATCH, DELETE",
    "access-control-allow-headers": "Authorization, Content-Type",
    "access-control-allow-private-network": "true",
    "access-control-max-age": "600",
  });
  response.end();
  return false;
}

function passPageRequest(request: IncomingMessage, response: ServerResponse, dev: boolean): boolean {
  const { url, google } = config();
  // Google sends people back to the one registered address, where a cookie of 127.0.0.1 would be missing.
  if (
    google &&
    new URL(`http://${request.headers.host}`).hostname === "127.0.0.1" &&
    new URL(url).hostname === "localhost"
  ) {
    response.writeHead(307, { location: `${url}${request.url}` }).end();
    return false;
  }

  const policy = [
    "default-src 'self'",
    `script-src 'nonce-${randomBytes(16).toString("base64")}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    // Radix and Recharts position things with inline styles.
    "style-src 'self' 'unsafe-inline'",
    "worker-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
  // Next takes the nonce for its scripts from the request's copy.
  request.headers["content-security-policy"] = policy;
  response.setHeader("content-security-policy", policy);
  return true;
}
