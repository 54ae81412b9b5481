import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { newestBackup } from "@/lib/platform/data-folder/backups";
import { MIGRATIONS_TABLE, readMigrations } from "@/lib/platform/db/migrate";
import { connectPglite } from "@/lib/platform/db/pglite";
import { AppProcess } from "@/tests/support/app-process";
import { findWords } from "@/tests/support/canaries";

function newApp(): AppProcess {
  const app = new AppProcess();
  onTestFinished(() => app.dispose());
  return app;
}

/** Gives the folder a database that lacks the newest migration, and holds one card. */
async function makeOutdated(dataDir: string): Promise<void> {
  const connection = await connectPglite(join(dataDir, "database"));
  await connection.inTransaction(async (session) => {
    await session.exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${MIGRATIONS_TABLE}`);
    for (const [id, { name, sql }] of readMigrations().slice(0, -1).entries()) {
      await session.exec(sql);
      await session.query(
        "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ($1, '', $2, now())",
        [String(id), name],
      );
    }
    await session.exec(`
      INSERT INTO "User" (id, "isOwner") VALUES ('owner', true);
      INSERT INTO "Membership"
      VALUES (gen_random_uuid(), 'owner', 'Hyatt', '551029384', NULL, NULL, NULL, false, 'confirmed', 100)`);
  });
  await connection.close();
}

it("migrates only after a backup, which `keepsake restore` takes", async () => {
  const app = newApp();
  await makeOutdated(app.dataDir);
  writeFileSync(join(app.dataDir, "backups"), "A file, where the folder should be");
  await expect(app.start()).rejects.toThrow("not upgraded, because it could not be backed up first");
  rmSync(join(app.dataDir, "backups"));

  await app.start();
  expect((await app.json("GET /api/backups")).items).toMatchObject([{ kind: "before-upgrade" }]);
  expect((await newApp().run("restore", newestBackup(app.dataDir) ?? "")).stdout).toContain(
    "Restored 1 card",
  );
});

it("leaves no deleted text when it is killed between the deletion and the scrub", async () => {
  const app = await newApp().start();
  await app.json("PUT /api/notes/Goals.md", "- Marzipan\n");
  await app.settle();
  void app.call("DELETE /api/account", { confirm: "delete everything" }).catch(() => {});
  // The starter is written once the rows are gone.
  const goals = () => readFileSync(join(app.dataDir, "notes", "Goals.md"), "utf8");
  await vi.waitFor(() => expect(goals()).not.toContain("Marzipan"), { interval: 5, timeout: 60_000 });
  await app.stop("SIGKILL");
  expect(existsSync(join(app.dataDir, "scrub-pending"))).toBe(true);
  expect(findWords(app.dataDir, ["Marzipan"])).not.toEqual([]);

  await app.start();
  expect(findWords(app.dataDir, ["Marzipan"])).toEqual([]);
});
