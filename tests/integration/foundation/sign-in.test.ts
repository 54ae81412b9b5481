import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as nextHeaders from "next/headers";
import { NextRequest } from "next/server";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { commandLineToken } from "@/lib/platform/auth/command-line-token";
import { createTemporaryLink, endTemporaryLinks, ownerLink } from "@/lib/platform/auth/owner-link";
import { config } from "@/lib/platform/config";
import { db } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { migrate } from "@/lib/platform/db/migrate";
import { getUser, OWNER_ID } from "@/lib/platform/users";
import { startGoogle } from "@/tests/stand-ins/google";
import { call, json, owner, setSettings, settle, withSettings } from "@/tests/support";
import { dispatch } from "@/tests/support/routes";
import { cookieOf } from "@/tests/support/sign-in";

const ROBIN = { sub: "1001", email: "robin@gmail.example", name: "Robin" };
const GUEST = { sub: "3003", email: "guest@gmail.example", name: "Guest" };
const DELETION = { confirm: "delete everything" };

const google = await startGoogle();
afterAll(() => google.stop());

/** Keeps cookies and goes through the real routes, Auth.js included. */
class Browser {
  private readonly cookies = new Map<string, string>();

  keep(cookie: string): this {
    const [name = "", value = ""] = cookie.split(/[=;]/);
    this.cookies.set(name, value);
    return this;
  }

  async send(line: string, body?: object): Promise<Response> {
    const [method, path = ""] = line.split(" ");
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const headers = { cookie, origin: config().url, "content-type": "application/json" };
    // Where a route sets cookies through Next, and not on its reply.
    vi.spyOn(nextHeaders, "cookies").mockResolvedValue(this.cookies);
    const reply = await dispatch(
      new NextRequest(new URL(path, config().url), { method, headers, body: JSON.stringify(body) }),
    );
    for (const set of reply.headers.getSetCookie()) this.keep(set);
    return reply;
  }

  async statusOf(line: string, body?: object): Promise<number> {
    return (await this.send(line, body)).status;
  }

  async isSignedIn(): Promise<boolean> {
    return (await this.statusOf("GET /api/status")) === 200;
  }

  /** Gives the page that it lands on. */
  async open(url: string): Promise<string> {
    return String((await this.send(`GET ${url}`)).headers.get("location")).replace(config().url, "");
  }

  /** Each of these gives Google's page. */
  async pressAttach(): Promise<string> {
    return (await (await this.send("POST /api/account/google")).json()).url;
  }

  async pressSignIn(): Promise<string> {
    const { csrfToken } = await (await this.send("GET /api/auth/csrf")).json();
    const reply = await this.send("POST /api/auth/signin/google", { csrfToken, callbackUrl: "/memories" });
    return String(reply.headers.get("location"));
  }

  async choose(account: typeof ROBIN, googlePage: string): Promise<string> {
    google.account = account;
    return this.open(String((await fetch(googlePage, { redirect: "manual" })).headers.get("location")));
  }

  async signInAs(account: typeof ROBIN): Promise<string> {
    return this.choose(account, await this.pressSignIn());
  }
}

async function byLink(link?: string): Promise<Browser> {
  const browser = new Browser();
  await browser.open(link ?? (await ownerLink()));
  return browser;
}

async function byGoogle(account: typeof ROBIN): Promise<Browser> {
  const browser = new Browser();
  await browser.signInAs(account);
  return browser;
}

const signedIn = (...browsers: Browser[]) => Promise.all(browsers.map((browser) => browser.isSignedIn()));
const attached = async () => (await getUser(OWNER_ID)).email;
const REFUSED = "/signin?error=NotAllowed";

beforeEach(async () => {
  setSettings(google.env);
  vi.stubEnv("AUTH_URL", config().url);
  await db().user.deleteMany({ where: { isOwner: false } });
  await db().user.update({ where: { id: OWNER_ID }, data: { googleId: null, email: null } });
});

describe("signing in with Google where the owner is signed in", () => {
  test("refuses an account that is not allowed, and attaches nothing", async () => {
    expect(await (await byLink()).signInAs(GUEST)).toBe(REFUSED);
    expect(await attached()).toBeNull();
    expect(await new Browser().signInAs(GUEST)).toBe(REFUSED);
  });

  test("gives an allowed account a Keepsake of its own, which can then not be attached", async () => {
    withSettings({ KEEPSAKE_ALLOWED_EMAILS: GUEST.email });
    const guest = await byLink();
    expect(await guest.signInAs(GUEST)).toBe("/memories");
    expect(await guest.statusOf("POST /api/account/google")).toBe(403);

    const mine = await byLink();
    expect(await mine.choose(GUEST, await mine.pressAttach())).toBe("/settings?google=AlreadyAttached");
    expect(await attached()).toBeNull();
  });

  test("attaches nothing after an Attach that was abandoned or cancelled", async () => {
    const browser = await byLink();
    await browser.pressAttach();
    expect(await browser.signInAs(GUEST)).toBe(REFUSED);

    google.consent = "deny";
    await browser.choose(ROBIN, await browser.pressAttach());
    google.consent = "allow";
    expect(await browser.signInAs(GUEST)).toBe(REFUSED);
    expect(await attached()).toBeNull();
  });
});

describe("Attach", () => {
  test("attaches the chosen account, which then signs in, and no second one", async () => {
    const [browser, slower] = [await byLink(), await byLink()];
    const slowerPage = await slower.pressAttach();
    expect(await browser.choose(ROBIN, await browser.pressAttach())).toBe("/settings");
    expect(await signedIn(await byGoogle(ROBIN))).toEqual([true]);

    await slower.choose(GUEST, slowerPage);
    expect(await browser.statusOf("POST /api/account/google")).toBe(409);
    expect(await attached()).toBe(ROBIN.email);
  });

  test("holds only in the session that pressed it", async () => {
    const browser = await byLink();
    const page = await browser.pressAttach();
    await (await byLink()).choose(GUEST, page);
    await browser.open(await ownerLink());
    expect(await browser.choose(GUEST, page)).toBe(REFUSED);
    expect(await attached()).toBeNull();
  });

  test("is not for a token, and says when Google is out of reach", async () => {
    for (const line of ["POST", "DELETE"].map((method) => `${method} /api/account/google`))
      expect((await call(await owner(), line)).status).toBe(403);
    const gone = await startGoogle();
    withSettings(gone.env);
    await gone.stop();
    expect(await (await byLink()).statusOf("POST /api/account/google")).toBe(503);
  });
});

test("removing the account ends its sessions for good, and no others", async () => {
  const browser = await byLink();
  await browser.choose(ROBIN, await browser.pressAttach());
  const [phone, late] = [await byGoogle(ROBIN), new Browser()];
  const latePage = await late.pressSignIn();

  expect(await browser.statusOf("DELETE /api/account/google")).toBe(204);
  expect(await late.choose(ROBIN, latePage)).toBe(REFUSED);
  expect(await getUser(OWNER_ID)).toMatchObject({ googleId: null, email: null, name: null });

  await browser.choose(ROBIN, await browser.pressAttach());
  expect(await signedIn(browser, phone, late)).toEqual([true, false, false]);
});

describe("a temporary link", () => {
  const works = async (link: string) => (await byLink(link)).isSignedIn();

  test("ends after 15 minutes, which the saved link and its own session outlive", async () => {
    const link = await createTemporaryLink();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 14 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    const browser = await byLink(link);
    vi.setSystemTime(Date.now() + 60_000);
    expect(await new Browser().open(link)).toBe("/signin?error=WrongLink");
    expect(await signedIn(browser, await byLink())).toEqual([true, true]);
  });

  test("works on every instance, and ends when its own starts again", async () => {
    const { dataDir } = config();
    const link = await createTemporaryLink();
    withSettings({ KEEPSAKE_DATA_DIR: join(dataDir, "other-instance") });
    await endTemporaryLinks();
    expect(await works(link)).toBe(true);
    withSettings({ KEEPSAKE_DATA_DIR: dataDir });
    await endTemporaryLinks();
    expect(await works(link)).toBe(false);
  });

  test("outlasts deleting everything, but not replacing the private link", async () => {
    const link = await createTemporaryLink();
    const browser = await byLink();
    expect(await browser.statusOf("DELETE /api/account", DELETION)).toBe(200);
    expect(await works(link)).toBe(true);
    await browser.send("POST /api/account/link");
    expect(await works(link)).toBe(false);
  });

  test("is given to the command line alone, and is not stored", async () => {
    const line = "POST /api/account/link/temporary";
    const holder = (token: string) => ({ id: OWNER_ID, headers: { authorization: `Bearer ${token}` } });
    withSettings({ KEEPSAKE_API_TOKEN: "a-preset-token-of-some-length" });
    for (const user of [await owner(), holder("a-preset-token-of-some-length")])
      expect((await call(user, line)).status).toBe(403);
    expect(await (await byLink()).statusOf(line)).toBe(403);

    const { link } = await json(holder(commandLineToken()), line);
    expect(await works(link)).toBe(true);
    expect(JSON.stringify(await db().temporaryLink.findMany())).not.toContain(link.split("=")[1]);
  });
});

describe("after an upgrade from 0.1.0", () => {
  const LASTING: [string, object?][] = [
    ["PATCH /api/account/google", { confirmed: true }],
    ["POST /api/account/link"],
    ["POST /api/tokens", { name: "Script" }],
    ["POST /api/extension/pairings", {}],
    ["DELETE /api/account", DELETION],
  ];

  /** Gives a browser that was signed in before. */
  async function upgrade(account?: typeof ROBIN): Promise<Browser> {
    await settle({ id: OWNER_ID });
    const dump = readFileSync("tests/fixtures/releases/0.1.0/database.sql");
    await connection().inTransaction(async (session) => {
      await session.exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${dump}`);
      await session.exec(`INSERT INTO "Session" VALUES ('old', 'owner', now() + interval '1 day')`);
      if (account)
        await session.exec(`UPDATE "User" SET "googleId" = '${account.sub}', email = '${account.email}'`);
    });
    await migrate(connection());
    return new Browser().keep(await cookieOf("old"));
  }

  test("an attached account signs in, but gains nothing lasting until a link's session keeps it", async () => {
    const doubtful = [await upgrade(ROBIN), await byGoogle(ROBIN)];
    for (const browser of doubtful) {
      expect(await browser.statusOf("PATCH /api/account", { currency: "EUR" })).toBe(200);
      for (const [line, body] of LASTING) expect(await browser.statusOf(line, body), line).toBe(403);
    }
    expect((await call(await owner(), "PATCH /api/account/google", { confirmed: true })).status).toBe(403);
    expect((await getUser(OWNER_ID)).isGoogleUnconfirmed).toBe(true);

    expect(await (await byLink()).statusOf("PATCH /api/account/google", { confirmed: true })).toBe(204);
    for (const browser of doubtful)
      expect(await browser.statusOf("POST /api/tokens", { name: "Script" })).toBe(201);
  });

  test("removing it ends every session that it may have opened, the one that asks included", async () => {
    const [old, mine] = [await upgrade(GUEST), await byLink()];
    const theirs = await byGoogle(GUEST);
    expect(await old.statusOf("DELETE /api/account/google")).toBe(204);
    expect(await signedIn(old, theirs, mine)).toEqual([false, false, true]);
    expect(await getUser(OWNER_ID)).toMatchObject({ googleId: null, isGoogleUnconfirmed: false });
  });

  test("an owner with no account attached is asked nothing, and their sessions count as the link's", async () => {
    const old = await upgrade();
    await old.choose(ROBIN, await old.pressAttach());
    expect(await getUser(OWNER_ID)).toMatchObject({ email: ROBIN.email, isGoogleUnconfirmed: false });
    await old.send("DELETE /api/account/google");
    expect(await old.isSignedIn()).toBe(true);
  });
});
