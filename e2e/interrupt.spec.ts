import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lockDataFolder } from "../server/data-folder-lock";
import { AppProcess } from "../tests/support/app-process";
import { emptyFolder } from "../tests/support/template";
import { serve } from "./extension/shop";
import { expect, test } from "./support";

test("Ctrl-C leaves no half of an export, and says what becomes of a restore", async () => {
  const app = new AppProcess({}, emptyFolder());
  const methods: string[] = [];
  const neverFinishes = await serve(({ method }, reply) => {
    methods.push(method);
    if (method === "GET") reply.write("mail");
  });
  const unlock = await lockDataFolder(app.dataDir, neverFinishes.url);
  const file = join(app.dataDir, "backup.gz");
  const backups = () => readdirSync(app.dataDir).filter((name) => name.startsWith("backup"));

  const exporting = app.run("export", file);
  await expect.poll(backups).toEqual(["backup.gz.partial"]);
  exporting.child.kill("SIGINT");
  await expect(exporting).rejects.toMatchObject({
    code: 130,
    stderr: expect.stringContaining("was not written"),
  });
  expect(backups()).toEqual([]);

  writeFileSync(file, "an archive");
  const restoring = app.run("restore", file);
  await expect.poll(() => methods).toContain("POST");
  restoring.child.kill("SIGINT");
  await expect(restoring).rejects.toMatchObject({
    code: 130,
    stderr: expect.stringContaining("goes on restoring"),
  });

  unlock();
  neverFinishes.close();
  await app.dispose();
});
