import { describe, expect, onTestFinished, test, vi } from "vitest";
import { admitGoogleIdentity } from "@/lib/platform/auth/google-identity";
import { isOwnerKey, ownerLink } from "@/lib/platform/auth/owner-link";
import { db } from "@/lib/platform/db";
import { getUser, OWNER_ID } from "@/lib/platform/users";
import { call, createUser, json, owner, withSession, withSettings, withToken } from "@/tests/support";

const statusOf = async (...args: Parameters<typeof call>) => (await call(...args)).status;
const bearer = (token: string) => ({ id: "", headers: { authorization: `Bearer ${token}` } });

describe("API tokens", () => {
  test("are stored only as hashes, and stop working when revoked", async () => {
    const user = await createUser();
    const { id, token } = await json(user, "POST /api/tokens", { name: "Script" });
    expect(JSON.stringify(await db().apiToken.findMany())).not.toContain(token);
    expect(await statusOf(bearer(token), "GET /api/status")).toBe(200);
    await json(user, `DELETE /api/tokens/${id}`);
    expect(await statusOf(bearer(token), "GET /api/status")).toBe(401);
  });

  test("can be preset for the owner", async () => {
    withSettings({ KEEPSAKE_API_TOKEN: "a-preset-token-of-some-length" });
    await json(bearer("a-preset-token-of-some-length"), "PATCH /api/account", { currency: "chf" });
    expect((await getUser(OWNER_ID)).currency).toBe("CHF");
  });
});

test("a write with a cookie must come from Keepsake's own pages", async () => {
  const { id, headers } = await withSession((await createUser()).id);
  const write = (origin: object) =>
    statusOf({ id, headers: { cookie: headers.cookie, ...origin } }, "PATCH /api/account", {});
  expect(await write({ origin: headers.origin })).toBe(200);
  expect(await write({ origin: "https://shop.example" })).toBe(403);
  expect(await write({ origin: "http://localhost:8080" })).toBe(403);
  expect(await write({})).toBe(403);
});

test("replacing the private link ends the old one and other sessions, and no token may do it", async () => {
  const keyOf = (link: string) => new URL(link).searchParams.get("key") ?? "";
  const oldKey = keyOf(await ownerLink());
  const [here, elsewhere] = [await withSession(OWNER_ID), await withSession(OWNER_ID)];
  expect(await statusOf(await owner(), "POST /api/account/link")).toBe(403);

  const { link } = await json(here, "POST /api/account/link");
  expect([await isOwnerKey(oldKey), await isOwnerKey(keyOf(link))]).toEqual([false, true]);
  expect([await statusOf(here, "GET /api/status"), await statusOf(elsewhere, "GET /api/status")]).toEqual([
    200, 401,
  ]);
});

describe("Google identities", () => {
  const profile = (email: string, email_verified = true) => ({ sub: `sub-${email}`, email, email_verified });

  test.each([
    [profile("One@Family.example"), null],
    [profile("friend@else.example"), null],
    [profile("stranger@else.example"), "NotAllowed"],
    [profile("two@notfamily.example"), "NotAllowed"],
    [profile("three@family.example", false), "NotAllowed"],
  ])("%j signing up is refused with %s", async (claims, refusal) => {
    withSettings({ KEEPSAKE_ALLOWED_EMAILS: "@family.example, friend@else.example" });
    expect(await admitGoogleIdentity(claims)).toBe(refusal);
    expect(await db().user.count({ where: { googleId: claims.sub } })).toBe(refusal ? 0 : 1);
  });

  test("lose their tokens' access when taken off the list", async () => {
    withSettings({ KEEPSAKE_ALLOWED_EMAILS: "guest@else.example" });
    await admitGoogleIdentity(profile("guest@else.example"));
    const guest = await withToken(
      (await db().user.findFirstOrThrow({ where: { email: "guest@else.example" } })).id,
    );
    expect(await statusOf(guest, "GET /api/status")).toBe(200);
    withSettings({ KEEPSAKE_ALLOWED_EMAILS: "" });
    expect(await statusOf(guest, "GET /api/status")).toBe(401);
  });
});

describe("bad input", () => {
  test.each([
    ["{}", { loc: ["body", "name"], type: "missing" }],
    ['{"name": 7}', { loc: ["body", "name"], type: "invalid_type" }],
    ["{name", { loc: ["body"], type: "json_invalid" }],
  ])("%s is answered with where it is wrong", async (body, problem) => {
    const response = await call(await createUser(), "POST /api/tokens", body);
    expect(response.status).toBe(422);
    expect((await response.json()).detail).toMatchObject([problem]);
  });

  test("a body that never ends is cut off at the limit", async () => {
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536)) });
    expect(await statusOf(await createUser(), "POST /api/tokens", endless)).toBe(413);
  });

  test.each(["POST /api/auth/signout", "POST /api/inngest"])("so is a stranger's at %s", async (line) => {
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536)) });
    expect(await statusOf(null, line, endless)).toBe(413);
  });

  test("characters that the database cannot hold are dropped", async () => {
    const { id } = await json(await createUser(), "POST /api/tokens", { name: "a\0b" });
    expect((await db().apiToken.findUniqueOrThrow({ where: { id } })).name).toBe("ab");
  });
});

test("/api/inngest does not exist when embedded, and wants a signature when it does", async () => {
  const statuses = () =>
    Promise.all(
      ["GET", "POST", "PUT"].map((method) =>
        statusOf(null, `${method} /api/inngest`, method === "GET" ? undefined : {}, {
          host: "localhost:3000",
        }),
      ),
    );
  expect(await statuses()).toEqual([404, 404, 404]);
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  withSettings({
    INNGEST_EVENT_KEY: "key",
    INNGEST_SIGNING_KEY: "ab".repeat(32),
    INNGEST_BASE_URL: "http://127.0.0.1:1",
  });
  expect(await statuses()).toEqual([401, 401, 401]);
});

test("the API reference describes each route from its schemas", async () => {
  const { paths } = await json(null, "GET /api/openapi.json");
  expect(paths["/api/tokens"].post.requestBody.content["application/json"].schema.required).toEqual(["name"]);
  expect(paths["/api/tokens/{id}"].delete.parameters).toMatchObject([
    { name: "id", in: "path", required: true },
  ]);
});
