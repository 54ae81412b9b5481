import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mainJob } from "../tests/support/main-job";
import { expect, expectFinished, sharedTest, visit } from "./support";

sharedTest(
  "export, delete everything and restore, in the browser and from the command line",
  async ({ page, app }) => {
    const { receipt, statement, budget } = mainJob();
    await app.json("POST /api/import?name=receipt.eml", receipt);
    await app.json("POST /api/import?name=card.csv", statement);
    await app.json("PUT /api/notes/Budget.md", budget);
    await app.json("POST /api/tokens", { name: "Nightly script" });
    await app.settle();
    const amounts = async () =>
      (await app.json("GET /api/memories")).items.map(({ amount }: { amount: string }) => amount);
    const budgetFile = () => readFileSync(join(app.dataDir, "notes", "Budget.md"), "utf8");

    await visit(page, "/settings/data");
    await expect(page.getByRole("button", { name: "Choose archive" })).toBeDisabled();
    await expectFinished(page);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Export archive" }).click(),
    ]);
    const archive = readFileSync(await download.path());

    mkdirSync(join(app.dataDir, "backups"), { recursive: true });
    for (const name of ["2099-03-01T09-00-00Z-daily", "2099-03-02T09-00-00Z-daily-incomplete"])
      writeFileSync(join(app.dataDir, "backups", `${name}.jsonl.gz`), archive);
    await visit(page, "/settings/data");
    await expect(page.getByText("Some of your data is missing")).toBeVisible();
    await expectFinished(page);
    const [backup] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Download 2099-03-01" }).click(),
    ]);
    expect(readFileSync(await backup.path())).toEqual(archive);
    await page.getByRole("button", { name: "Go on without it…" }).click();
    await page.getByRole("alertdialog").getByRole("button", { name: "Go on without it" }).click();
    await expect(page.getByText("Incomplete", { exact: true })).toBeHidden();

    await page.getByRole("button", { name: "Delete…" }).click();
    await expect(page.getByRole("button", { name: "Delete everything" })).toBeDisabled();
    await page.getByLabel("to confirm").fill("delete everything");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("button", { name: "Choose archive" })).toBeEnabled();
    await expect(page.getByText("None yet")).toBeVisible();
    expect(await amounts()).toEqual([]);
    expect(budgetFile()).not.toContain("$300");

    const choose = (buffer: Buffer) =>
      page
        .getByLabel("Archive", { exact: true })
        .setInputFiles({ name: "keepsake.jsonl.gz", mimeType: "application/gzip", buffer });
    await choose(archive.subarray(0, -100));
    await expect(page.getByText("This archive is cut off")).toBeVisible();
    await choose(archive);
    await expect(page.getByText("Restored 1 mail, 2 bank rows and 4 notes.")).toBeVisible();
    await expect(page.getByRole("link", { name: /Nightly script/ })).toBeVisible();
    await expectFinished(page);
    expect(budgetFile()).toBe(budget);

    const file = join(app.dataDir, "backup.jsonl.gz");
    await app.run("export", file);
    await expect(app.run("restore", file)).rejects.toThrow("this one holds mail, bank rows and notes");
    await app.json("DELETE /api/account", { confirm: "delete everything" });
    expect((await app.run("restore", file)).stdout).toContain("Restored 1 mail");
    expect(await amounts()).toEqual(["231.11"]);
  },
);
