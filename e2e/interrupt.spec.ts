import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { lockDataFolder } from "../server/data-folder-lock";
import { AppProcess } from "../tests/support/app-process";
import { emptyFolder } from "../tests/support/template";
import { expect, test } from "./support";

test("Ctrl-C leaves no half of an export, and says what becomes of a restore", async () => {
  const app = new AppProcess({}, emptyFolder());
  const neverFinishes = createServer(({ method }, reply) => method === "GET" && reply.write("mail"));
  await once(neverFinishes.listen(0, "127.0.0.1"), "listening");
  const unlock = await lockDataFolder(app.dataDir, `http://127.0.0.1:${neverFinishes.address().port}`);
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
  await once(neverFinishes, "request");
  restoring.child.kill("SIGINT");
  await expect(restoring).rejects.toMatchObject({
    code: 130,
    stderr: expect.stringContaining("goes on restoring"),
  });

  unlock();
  neverFinishes.close();
  await app.dispose();
});
