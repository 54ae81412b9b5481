import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { configure } from "@/lib/platform/config";
import { passGate } from "@/server/gate";
import { listen } from "@/server/listen";

const { server, port, drain } = await listen("127.0.0.1", 0);

beforeAll(() => {
  configure({
    KEEPSAKE_DATA_DIR: "unused",
    KEEPSAKE_URL: "https://keepsake.example",
    KEEPSAKE_ALLOWED_ORIGINS: "https://shop.example",
  });
  server.on("request", (incoming, response) => passGate(incoming, response) && response.end(incoming.url));
});
afterAll(drain);

// fetch would not let a test choose its Host header.
async function send(path: string, headers = {}, method = "GET") {
  const [response]: IncomingMessage[] = await once(
    request({ host: "127.0.0.1", port, path, method, headers }).end(),
    "response",
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test.each([
  ["localhost:3000", 200],
  ["[::1]:3000", 200],
  ["keepsake.example", 200],
  ["rebound.example", 403],
  ["localhost.rebound.example", 403],
  ["127.0.0.1.rebound.example", 403],
])("Host %s is answered with %d", async (host, status) => {
  expect((await send("/api/status", { host })).status).toBe(status);
});

test("a webhook is let through under any Host, and nothing beside it", async () => {
  const statusOf = async (path: string) => (await send(path, { host: "tunnel.example" }, "POST")).status;
  expect(await statusOf("/api/inbound/postmark")).toBe(200);
  expect(await statusOf("/api/inbound/address")).toBe(403);
});

test("ImpulseGuard's bare routes reach the API, and a browser still gets the home page", async () => {
  expect((await send("/analyze")).body).toBe("/api/analyze");
  expect((await send("/")).body).toBe("/api");
  expect((await send("/", { accept: "text/html" })).body).toBe("/");
});

test.each([
  ["chrome-extension://abcdefghijklmnop", true],
  ["https://shop.example", true],
  ["https://shop.example.other.example", false],
  ["null", false],
])("a preflight from %s is allowed: %s", async (origin, isAllowed) => {
  const { headers } = await send("/analyze", { origin }, "OPTIONS");
  expect(headers["access-control-allow-origin"]).toBe(isAllowed ? origin : undefined);
  expect(headers["access-control-allow-credentials"]).toBeUndefined();
});

test("each page gets a policy with a nonce of its own, and no way to run other scripts", async () => {
  const [first, second] = [await send("/memories"), await send("/memories")];
  expect(first.headers["content-security-policy"]).toMatch(/script-src 'nonce-[^']+' 'strict-dynamic';/);
  expect(first.headers["content-security-policy"]).not.toBe(second.headers["content-security-policy"]);
  expect(first.headers).toMatchObject({
    "x-content-type-options": "nosniff",
    "strict-transport-security": "max-age=31536000",
  });
});
