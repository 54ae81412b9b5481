import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { mbox, receipt } from "../tests/fixtures/mail/letters";
import { makeMail } from "../tests/fixtures/purchases/mail";
import { charge, startSimpleFin } from "../tests/stand-ins/simplefin";
import { expect, expectFinished, file, sharedTest, visit } from "./support";

const POLLED = { timeout: 40_000 };

sharedTest("a pasted token brings each account, and a bank's error reaches Needs you", async ({ page }) => {
  const bridge = await startSimpleFin([
    {
      id: "a",
      name: "Everyday Visa (4417)",
      rows: [charge("1", 50, "-64.19", "SAFEWAY"), charge("2", 2, "-5.75", "STARBUCKS")],
    },
    { id: "b", name: "Checking", bank: "Harbor Credit Union", rows: [charge("1", 9, "-80.00", "COMCAST")] },
  ]);
  const connections = page.getByRole("list", { name: "Bank connections" });
  await visit(page, "/settings/bank");
  await page.getByRole("button", { name: "Connect a bank" }).click();
  await page.getByLabel("Setup token").fill("half a token");
  await page.keyboard.press("Enter");
  await expect(page.getByText("That is not a SimpleFIN setup token")).toBeVisible();
  await expectFinished(page);
  await page.getByLabel("Setup token").fill(bridge.newToken());
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: "Accounts", exact: true })).toContainText(
    "Maple Bank Everyday Visa",
    POLLED,
  );

  await page.getByRole("button", { name: "Undo the import of Harbor Credit Union Checking" }).click();
  await page.getByRole("button", { name: "Undo import" }).click();
  await expect(connections.getByRole("switch", { name: "Checking" })).not.toBeChecked();
  await expectFinished(page);

  bridge.errors = ["Maple Bank needs a new sign-in."];
  await page.getByRole("button", { name: "Sync now" }).click();
  await expect(connections).toContainText("Its bank reported an error", POLLED);
  await visit(page, "/needs-you");
  await expect(page.getByText("Maple Bank needs a new sign-in.")).toBeVisible();
  await expectFinished(page);
  await bridge.stop();
});

sharedTest(
  "what is saved into the watched folder is listed with its fate, and can be undone",
  async ({ page }, testInfo) => {
    const folder = testInfo.outputPath();
    const files = {
      "march.csv": "Date,Description,Amount\n02/03/2026,STARBUCKS,-4.50\n05/03/2026,SAFEWAY,-12.00",
      "kettle.eml": makeMail({
        subject: "Your kettle",
        rows: "Thanks for your order\nCopper kettle | Qty 1 | $64.00\nTotal | $64.00",
      }),
      "list.txt": "Remember the milk",
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const list = page.getByRole("list", { name: "What came in" });
    await visit(page, "/settings/imports");
    await page.getByRole("button", { name: "Choose a folder" }).click();
    await page.getByLabel("Folder", { exact: true }).fill(folder);
    await page.keyboard.press("Enter");

    await expect(list).toContainText("Has a question", POLLED);
    await expect(list).toContainText("Not imported");
    await expectFinished(page);
    await list.getByRole("button", { name: "Day first" }).click();
    await expect(list).toContainText("2 transactions added.", POLLED);
    await expectFinished(page);
    await list.getByRole("button", { name: "Undo the import of Your kettle" }).click();
    await expect(list).not.toContainText("Your kettle");
  },
);

sharedTest(
  "a mailbox file and a refused one are still listed after a reload, and can be taken back",
  async ({ page, app }) => {
    const list = page.getByRole("list", { name: "What came in" });
    await visit(page, "/settings/imports");
    await page
      .getByLabel("Drop files here")
      .setInputFiles([
        file("Inbox.mbox", mbox([receipt(1001), receipt(1002)])),
        file("list.txt", "Remember the milk"),
      ]);
    await expect(list).toContainText("Not imported");
    await expect(page.getByRole("list", { name: "Imported files" })).toBeHidden();
    await app.settle();
    await visit(page, "/settings/imports");
    await expect(list).toContainText("2 messages: 2 kept.");
    await expect(list).toContainText("This is neither a mail, a saved receipt nor a bank file.");
    await expectFinished(page);

    await list.getByRole("button", { name: "Dismiss list.txt" }).click();
    await expect(list).not.toContainText("list.txt");
    await list.getByRole("button", { name: "Undo the import of Inbox.mbox" }).click();
    await page.getByRole("button", { name: "Undo import" }).click();
    await expect(page.getByText("Removed 2 mails.")).toBeVisible();
    expect((await app.json("GET /api/purchases")).items).toEqual([]);
  },
);
