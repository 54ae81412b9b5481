import { letter, mbox, receipt } from "../tests/fixtures/mail/letters";
import { expect, file, sharedTest, visit } from "./support";

sharedTest("a file's row goes when its mail has gone, and with the account", async ({ page }) => {
  // Only a paid model holds mail to discard, and one on this machine is never paid. So the server's word for
  // discarded mail, that it knows of none, is given here.
  await page.route("**/api/import/fates?*", (route) => route.fulfill({ json: { items: [] } }));
  await visit(page, "/settings/mail");
  const list = page.getByRole("list", { name: "Imported files" });
  await page
    .locator("input[type=file]")
    .setInputFiles([file("order.eml", receipt(1001)), file("Inbox.mbox", mbox([letter(), letter()]))]);
  await expect(list).toContainText("2 messages");
  await expect(list).not.toContainText("order.eml");

  await page.getByRole("link", { name: "Your data" }).click();
  await page.getByRole("button", { name: "Delete…" }).click();
  await page.getByLabel("to confirm").fill("delete everything");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Everything is deleted")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Drop files here")).toBeVisible();
  await expect(page.getByText("Inbox.mbox")).toHaveCount(0);
});

sharedTest("clearing the list keeps a file that waits for an answer", async ({ page }) => {
  await visit(page, "/settings/mail");
  const list = page.getByRole("list", { name: "Imported files" });
  const unclear = file("unclear.csv", "Date,Description,Amount\n02/03/2026,KIOSK,-4.50");
  await page
    .locator("input[type=file]")
    .setInputFiles([unclear, file("Inbox.mbox", mbox([letter(), letter()]))]);
  await expect(list).toContainText("2 messages");
  await page.getByRole("button", { name: "Clear list" }).click();
  await expect(list).not.toContainText("Inbox.mbox");
  await list.getByRole("button", { name: "Leave this file out" }).click();
  await expect(list).toBeHidden();
});
