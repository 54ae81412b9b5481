import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { backupsFolder } from "@/lib/platform/data-folder/backups";
import { lockDataFolder } from "../server/data-folder-lock";
import { receipt } from "../tests/fixtures/mail/letters";
import { AppProcess } from "../tests/support/app-process";
import { emptyFolder } from "../tests/support/template";
import { serve } from "./extension/shop";
import { test as base, expect, expectFinished, file, visit } from "./support";

const test = base.extend<{ scratch: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async scratch({}, use) {
    const folder = emptyFolder();
    writeFileSync(join(folder, "disk"), "");
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  settings: ({ scratch }, use) =>
    use({
      NODE_OPTIONS: `--require ${JSON.stringify(resolve("tests/support/faulty-disk.cjs"))}`,
      FAULTY_DISK: join(scratch, "disk"),
    }),
});

const countPurchases = async (app: AppProcess) => (await app.json("GET /api/purchases")).items.length;

test("on a nearly full disk the page says so, and its upload goes on by itself", async ({
  app,
  browser,
  scratch,
}) => {
  // A page of its own, since the browser logs the 503 as an error.
  const page = await browser.newPage({ baseURL: app.url });
  await page.request.get(app.link, { maxRedirects: 0 });
  writeFileSync(join(scratch, "disk"), "low");
  await visit(page, "/settings/mail");
  await expect(page.getByText("The disk is nearly full")).toBeVisible();
  await page.route(
    "**/api/import?*",
    (route) => route.fulfill({ status: 429, headers: { "retry-after": "1" } }),
    { times: 1 },
  );
  await page.locator("input[type=file]").setInputFiles(file("order.eml", receipt(1001)));
  await expect(page.getByText("Waiting for space on the disk")).toBeVisible();
  await expectFinished(page);

  writeFileSync(join(scratch, "order.eml"), receipt(1002));
  await expect(app.run("import", join(scratch, "order.eml"))).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("The disk is full"),
  });

  writeFileSync(join(scratch, "disk"), "");
  await expect.poll(() => countPurchases(app), { timeout: 60_000 }).toBe(1);
  await expect(page.getByText("The disk is nearly full")).toBeHidden();
  await page.close();
});

test("a failed sync ends the server in one line, and the way back from damage works", async ({
  app,
  scratch,
}) => {
  await app.json("POST /api/import?name=a.eml", receipt(1001));
  appendFileSync(join(app.dataDir, "notes", "Goals.md"), "- A canoe\n");
  await app.json("POST /sync-memory");
  await app.settle();
  // Named to be the newest.
  const backup = join(backupsFolder(app.dataDir), "9999.jsonl.gz");
  mkdirSync(backupsFolder(app.dataDir), { recursive: true });
  writeFileSync(backup, await (await app.call("GET /api/archive")).arrayBuffer().then(Buffer.from));

  app.output = "";
  writeFileSync(join(scratch, "disk"), "EIO");
  await expect(app.call("POST /api/import?name=b.eml", receipt(1002))).rejects.toThrow();
  await expect
    .poll(() => app.output)
    .toMatch(/^Keepsake has stopped: the disk reported an input\/output error.+\n$/);
  expect(await app.stop("SIGCONT")).toBe(1);
  writeFileSync(join(scratch, "disk"), "");

  rmSync(join(app.dataDir, "database", "PG_VERSION"));
  const advice = await app.start().then(
    () => "It started.",
    (error) => error.message,
  );
  expect(advice).toMatch(/^The data folder .+ is damaged or half copied/);
  const [, from, to] = /1\. Rename (.+) to (.+)/.exec(advice);
  renameSync(from, to);
  await app.start();
  await app.run("restore", /3\. Run: keepsake restore "(.+)"/.exec(advice)[1]);
  expect(await countPurchases(app)).toBe(1);
  expect(readFileSync(join(app.dataDir, "notes", "Goals.md"), "utf8")).toContain("A canoe");
});

base("a command sends the whole file again when the server was busy", async () => {
  const app = new AppProcess({}, emptyFolder());
  const bodies: string[] = [];
  const busyOnce = await serve(async (request, reply) => {
    const isFirst = bodies.push(await text(request)) === 1;
    reply.writeHead(isFirst ? 429 : 422, { "retry-after": "1" }).end(JSON.stringify({ message: "Seen." }));
  });
  const unlock = await lockDataFolder(app.dataDir, busyOnce.url);
  const path = join(app.dataDir, "order.eml");
  writeFileSync(path, "The file");
  for (const command of ["restore", "import"]) {
    await expect(app.run(command, path)).rejects.toThrow(/Waiting for other uploads.\n.*Seen\./);
    expect(bodies.splice(0).slice(0, 2)).toEqual(["The file", "The file"]);
  }
  unlock();
  busyOnce.close();
  await app.dispose();
});
