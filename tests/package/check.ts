// Installs Keepsake outside the checkout as the manual says, and runs the main job there. With --git, from a git URL.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { VERSION } from "@/lib/platform/config/version";
import { hardwareReceipt, printReceipt } from "../fixtures/purchases/paper";
import { AppProcess } from "../support/app-process";
import { mainJob } from "../support/main-job";
import { emptyFolder } from "../support/template";

const folder = emptyFolder();
const run = (command: string, args: string[]) =>
  execFileSync(command, args, {
    cwd: folder,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();

const source = process.argv.includes("--git") ? `git+${pathToFileURL(process.cwd())}` : process.cwd();
const tarball = `./${run("npm", ["pack", "--silent", source])}`;
writeFileSync(join(folder, "package.json"), "{}");
run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error", tarball]);

const installedMb = Number.parseInt(run("du", ["-sk", "node_modules"]), 10) / 1024;
console.log(`It takes ${installedMb.toFixed(0)} MB on disk.`);
assert.ok(installedMb <= 700, "An install should take at most 700 MB");

const command = join(folder, "node_modules", ".bin", "keepsake");
const app = new AppProcess({}, join(folder, "data"), { command, cwd: folder });
try {
  assert.equal((await app.run("--version")).stdout.trim(), VERSION);
  assert.match((await app.run("--help")).stdout, /parse/);

  writeFileSync(join(folder, "photo.jpg"), await printReceipt(hardwareReceipt()));
  assert.equal(JSON.parse((await app.run("parse", "photo.jpg")).stdout).total, "23.10");

  const { receipt, statement, budget, question } = mainJob();
  writeFileSync(join(folder, "receipt.eml"), receipt);
  writeFileSync(join(folder, "card.csv"), statement);
  await app.run("import", "receipt.eml");
  await app.start();
  await app.run("import", "card.csv");
  await app.call("PUT /api/notes/Budget.md", budget);
  assert.equal((await app.settle()).failed, 0);

  const { items } = await app.json("GET /api/memories");
  assert.deepEqual(
    items.map(({ amount }) => amount),
    ["231.11"],
  );
  assert.match((await app.json("POST /analyze", question)).reasoning, /Aria wireless headphones/i);
  const cookie = (await fetch(app.link, { redirect: "manual" })).headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  assert.match(await (await app.call("GET /memories", undefined, { cookie })).text(), /Harbor Audio/);
  // What the pages use is not installed, so each must have it built in.
  for (const path of ["/spending", "/purchases", "/cards", "/checkout", "/notes", "/needs-you", "/settings"])
    assert.equal((await app.call(`GET ${path}`, undefined, { cookie })).status, 200, path);
  assert.doesNotMatch(app.output, /Cannot find|freed memory/);
  console.log(`The main job runs from ${source}.`);
} finally {
  await app.stop();
  rmSync(folder, { recursive: true });
}
