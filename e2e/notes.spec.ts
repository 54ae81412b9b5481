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
    await expect(page.getByText("Limits Electronics to $300 a month.")).toBeVisible();

    const editor = page.getByRole("textbox", { name: "Budget.md" });
    await editor.fill("- Electronics: $250\n");
    await page.getByRole("link", { name: "Loyalty" }).click();
    await expect(editor).toBeHidden();
    await page.goBack();
    await page.getByRole("button", { name: "Save", exact: true }).click();
    await expect(page.getByText("Limits Electronics to $250 a month.")).toBeVisible();

    appendFileSync(join(app.dataDir, "notes", "Budget.md"), "- The cat: $60\n");
    await visit(page, page.url());
    await expect(page.getByText("Edited on disk: Budget.md")).toBeVisible();
    await page.getByRole("button", { name: "Sync files" }).click();
    await expect(page.getByText("Limits The cat to $60 a month.")).toBeVisible();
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
    await expect(page.getByText("Limits Electronics to $300 a month.")).toBeVisible();
  },
);

sharedTest(
  "see what each line does, settle suggestions, and correct or add a rule",
  async ({ page, app }) => {
    const today = new Date().toLocaleDateString("sv-SE");
    await app.json(
      "POST /api/import?name=card.csv",
      `Date,Description,Debit,Credit\n${today},BEST BUY #0421,79.00,\n`,
    );
    const goals = [
      "No new shoes",
      "I have far too many gadgets",
      "Enough mugs for a lifetime",
      "I slept well",
    ];
    await app.json("PUT /api/notes/Goals.md", goals.map((line) => `- ${line}\n`).join(""));
    await app.settle();
    const rowOf = (text: string) => page.getByRole("listitem").filter({ hasText: text }).last();

    await visit(page, "/needs-you");
    await expect(page.getByText("2 suggested rules")).toBeVisible();
    await expectFinished(page);
    await rowOf("Enough mugs").getByRole("button", { name: "Ignore" }).click();
    await expect(page.getByText("1 suggested rule.")).toBeVisible();

    await visit(page, "/notes");
    await expect(rowOf("I slept well")).toContainText("never causes a pause");
    await expect(rowOf("Enough mugs")).toContainText("Ignored");
    await expect(rowOf("too many gadgets")).toContainText("Would have paused 1 purchase");
    await expectFinished(page);
    await rowOf("too many gadgets").getByRole("button", { name: "Accept" }).click();
    await expect(rowOf("too many gadgets")).not.toContainText("Suggested");

    const [ban] = (await app.json("GET /api/rules")).items;
    await visit(page, `/notes?rule=${ban.id}`);
    await page.getByLabel("Things, shops or categories").fill("");
    await page.getByRole("button", { name: "Save the rule" }).click();
    await expect(page.getByText("Say what you are not buying")).toBeVisible();
    await page.getByLabel("Things, shops or categories").fill("shoes, bags");
    await page.getByText("Only at certain times").click();
    await page.getByRole("button", { name: "Sat" }).click();
    await expectFinished(page);
    await page.getByRole("button", { name: "Save the rule" }).click();
    const editor = page.getByRole("textbox", { name: "Goals.md" });
    await expect(editor).toHaveValue(/^- No buying shoes and bags on Saturdays\n/);

    await page.getByRole("button", { name: "Add a rule" }).click();
    await page.getByLabel("This is").selectOption({ label: "Something to sleep on" });
    await page.getByLabel("Only over").fill("150");
    await page.getByRole("button", { name: "Save the rule" }).click();
    await expect(editor).toHaveValue(/- Sleep on anything over \$150\n/);
  },
);
