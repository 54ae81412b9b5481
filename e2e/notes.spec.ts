import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectFinished, sharedTest, visit } from "./support";

sharedTest(
  "draft notes from past spending, edit them here and on disk, and go back",
  async ({ page, app }) => {
    const today = new Date().toLocaleDateString("sv-SE");
    await app.json(
      "POST /api/import?name=card.csv",
      `Date,Description,Debit,Credit\n${today},BEST BUY #0421,279.00,\n`,
    );
    await app.json("PUT /api/notes/State.md", "- I already own a Kindle\n");
    await app.settle();
    await visit(page, "/notes?note=Budget.md");
    await expectFinished(page);

    await page.getByRole("button", { name: "Answer a few questions" }).click();
    await expect(page.getByLabel("Electronics")).toHaveValue("280");
    await page.getByLabel("Electronics").fill("300");
    await page.getByLabel("Saving for").fill("A trip to Japan");
    await page.getByLabel("It will take").fill("3000");
    await page.getByLabel("Shopping after 11 pm").click();
    await page.getByRole("button", { name: "Write my notes" }).click();
    await expect(page.getByText("Electronics: $300 a month, $21 left")).toBeVisible();
    await expect(page.getByText("Saving · $3,000")).toBeVisible();
    await expect(page.getByText("11 p.m. to 5 a.m.")).toBeVisible();

    const editor = page.getByRole("textbox", { name: "Budget.md" });
    await editor.fill("- Electronics: $250\n");
    await page.getByRole("link", { name: "Cards" }).click();
    await expect(editor).toBeHidden();
    await page.goBack();
    await page.getByRole("button", { name: "Save", exact: true }).click();
    await expect(page.getByText("$29 over")).toBeVisible();
    await expect(page.getByRole("heading", { name: "Already owned" })).toBeVisible();

    appendFileSync(join(app.dataDir, "notes", "Budget.md"), "- The cat: $60\n");
    await visit(page, page.url());
    await expect(page.getByText("Edited on disk: Budget.md")).toBeVisible();
    await page.getByRole("button", { name: "Sync files" }).click();
    await expect(page.getByText("The cat: $60 a month, $60 left")).toBeVisible();
    await expectFinished(page);

    await editor.fill("- Electronics: $270\n- The cat: $60\n");
    await app.json("PUT /api/notes/Budget.md", "- Electronics: $260\n- The cat: $65\n");
    await page.getByRole("button", { name: "Save", exact: true }).click();
    await expect(editor).toHaveValue("- Electronics: $270\n- The cat: $65\n");
    const conflict = page.getByText("“- Electronics: $260” gave way to the later edit.");
    await expect(conflict).toBeVisible();
    await page.getByRole("button", { name: "Dismiss" }).click();
    await expect(conflict).toBeHidden();

    async function restore() {
      await page.getByRole("button", { name: "History" }).click();
      await page.getByText("Saved by you").last().click();
      await page.getByRole("button", { name: "Restore this version" }).click();
    }
    await editor.fill("- Not saved yet\n");
    await restore();
    await page.getByRole("button", { name: "Cancel" }).click();
    await expect(page.getByRole("alertdialog")).toBeHidden();
    await page.keyboard.press("Escape");
    await expect(editor).toHaveValue("- Not saved yet\n");
    await restore();
    await page.getByRole("button", { name: "Discard and restore" }).click();
    await expect(editor).toHaveValue(/Electronics: \$300 a month/);
    await expect(page.getByText("$21 left")).toBeVisible();
  },
);
