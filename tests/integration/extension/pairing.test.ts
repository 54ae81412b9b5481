import { expect, test } from "vitest";
import { fromPairingCode } from "@/extension/pairing-code";
import { config } from "@/lib/platform/config";
import { call, createUser, json } from "@/tests/support";

test("a pairing code leads to this server, with a token that opens only the extension's routes", async () => {
  const { code } = await json(await createUser(), "POST /api/extension/pairings", { name: "Laptop" });
  const connection = fromPairingCode(code);
  expect(connection?.url).toBe(config().url);

  const browser = { id: "", headers: { authorization: `Bearer ${connection?.token}` } };
  const expected = {
    "GET /api/checkout/summary": 200,
    "GET /api/memberships/for-site?host=hilton.com": 200,
    "GET /api/memberships": 403,
    "GET /api/memories": 403,
    "GET /api/decisions": 403,
    "GET /api/notes/Goals.md": 403,
    "POST /api/extension/pairings": 403,
  };
  for (const [line, status] of Object.entries(expected))
    expect((await call(browser, line)).status, line).toBe(status);
});
