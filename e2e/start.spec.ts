import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startInngest } from "@/tests/stand-ins/inngest";
import { receipt } from "../tests/fixtures/mail/letters";
import { AppProcess } from "../tests/support/app-process";
import { serve } from "./extension/shop";
import { expect, test } from "./support";

const refusalOf = (app: AppProcess) =>
  app.start().then(
    () => app.stop().then(() => "It started."),
    (error) => error.message,
  );

test("what stops a start is said in one line, and the running Keepsake is unharmed", async ({ app }) => {
  const second = (settings = {}) => refusalOf(new AppProcess(settings, app.dataDir));
  const samePort = { PORT: new URL(app.url).port };
  expect(await second(samePort)).toMatch(
    /^The data folder .+ is in use by the Keepsake at http\S+\. Stop that one, or set KEEPSAKE_DATA_DIR\.\n$/,
  );
  expect(await refusalOf(new AppProcess(samePort, join(app.dataDir, "other")))).toMatch(
    /^Port \d+ is in use\. .+\n$/,
  );
  expect(await second({ KEEPSAKE_URL: "nowhere" })).toMatch(/^KEEPSAKE_URL must be .+\n$/);
  await expect(new AppProcess({}, app.dataDir).start(["imprt"])).rejects.toThrow('no command "imprt"');
  const stranger = new AppProcess({ KEEPSAKE_SECRET: "s".repeat(32) }, app.dataDir);
  await expect(stranger.start(["export"])).rejects.toThrow("runs with another KEEPSAKE_SECRET");

  expect(app.output).toMatch(/^\nKeepsake is running/);
  expect(await app.json("GET /health")).toMatchObject({ status: "healthy" });
  expect(Object.keys((await app.json("GET /api/openapi.json")).paths)).toContain("/api/memories");
  expect(await app.stop("SIGTERM")).toBe(0);

  Object.assign(app.settings, { OPENAI_BASE_URL: "http://127.0.0.1:1/v1", KEEPSAKE_MODEL: "local" });
  await app.start();
  await expect
    .poll(() => app.output)
    .toContain("Warning: The model server at http://127.0.0.1:1 cannot be reached.");
});

test("a link in a log ends at the next start, a saved one does not, and a command prints another", async ({
  app,
}) => {
  const enter = (link: string) => fetch(link, { redirect: "manual" });
  const works = async (link: string) => (await enter(link)).headers.get("location") === "/memories";
  const cookies = (await enter(app.link)).headers.getSetCookie();
  const headers = { cookie: cookies.map((text) => text.split(";")[0]).join("; "), origin: app.url };
  const saved = (await (await fetch(`${app.url}/api/account/link`, { method: "POST", headers })).json()).link;
  const asked = (await app.run("link")).stdout.trim();
  expect(await works(asked)).toBe(true);

  await app.stop();
  await expect(app.run("link")).rejects.toThrow(/No Keepsake is running .+ Start it with `keepsake`/);
  await app.start();
  expect(await Promise.all([asked, saved, app.link].map(works))).toEqual([false, true, true]);
  expect(app.output).not.toContain(saved);
});

test("a command with no Keepsake running does its work itself, though Inngest is set", async () => {
  const calls: string[] = [];
  const inngest = await serve(({ url }, reply) => {
    calls.push(url);
    reply.end();
  });
  const app = new AppProcess({
    INNGEST_EVENT_KEY: "event-key",
    INNGEST_SIGNING_KEY: "ab".repeat(32),
    INNGEST_BASE_URL: inngest.url,
  });
  const file = join(app.dataDir, "order.eml");
  writeFileSync(file, receipt(1004));
  expect((await app.run("import", file)).stdout).toContain("1 receipt read.");
  expect(calls).toEqual([]);
  await app.dispose();
  inngest.close();
});

// The build has its own copy of the SDK, which the integration tests do not meet.
test("the built app runs its work on Inngest", async () => {
  const inngest = await startInngest();
  const app = await new AppProcess(inngest.env).start();
  inngest.app = async (request) => {
    const { pathname, search } = new URL(request.url);
    const headers = Object.fromEntries([...request.headers].filter(([name]) => name !== "host"));
    return fetch(`${app.url}${pathname}${search}`, { method: "POST", headers, body: await request.text() });
  };
  inngest.advance();
  await app.json("POST /api/import?name=order.eml", receipt(1004));
  await app.settle();
  expect((await app.json("GET /api/memories")).items).toHaveLength(1);
  expect(inngest.executions).toBeGreaterThan(0);
  await inngest.stop();
  await app.dispose();
});
