import { LAMP_ORDER } from "../tests/fixtures/purchases/answer";
import { type MailParts, makeMail } from "../tests/fixtures/purchases/mail";
import { expect, expectFinished, file, sharedTest, visit } from "./support";

const MAILS: MailParts[] = [
  {
    subject: "Order confirmation",
    rows: `${LAMP_ORDER}<img src="http://127.0.0.1:9/pixel.gif"><script>document.write("ran")</script>`,
  },
  { from: '"<b>Quarry</b> Books" <shop@quarry.example>', rows: "Total | $12.00\nTotal | $47.10" },
  { subject: "Your order has shipped", rows: LAMP_ORDER },
];

sharedTest("receipts are read, reviewed, corrected and traced to their mail", async ({ page, app }) => {
  await visit(page, "/purchases?cursor=damaged");
  await expect(page.getByText("No purchases yet")).toBeVisible();
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles(MAILS.map((parts, index) => file(`${index}.eml`, makeMail(parts))));
  await expect.poll(async () => (await app.json("GET /api/emails")).items.length).toBe(MAILS.length);
  await app.settle();

  await page.getByRole("button", { name: "Fernhill Goods" }).click();
  const sheet = page.getByRole("dialog");
  await expect(page).toHaveURL(/purchase=/);
  await visit(page, page.url());
  await expect(sheet.getByText("Brass Desk Lamp", { exact: true })).toBeVisible();
  await expectFinished(page);

  await sheet.getByRole("button", { name: /Order confirmation/ }).click();
  const mail = page.frameLocator("iframe").locator("body");
  await expect(mail).toContainText("$60.48");
  await expect(mail.locator("script, [src]")).toHaveCount(0);
  await sheet.getByRole("button", { name: "Purchase" }).click();

  await sheet.getByRole("button", { name: "Correct" }).click();
  await sheet.getByLabel("Total").fill("59,00");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect(sheet.getByText("$59.00")).toBeVisible();

  await sheet.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("button", { name: "Fernhill Goods" })).toBeHidden();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("button", { name: "Fernhill Goods" })).toBeVisible();

  await page.getByRole("radio", { name: /To review/ }).click();
  await expect(page.getByRole("link", { name: "<b>Quarry</b> Books" })).toBeVisible();
  await page.getByRole("button", { name: "Looks right" }).click();
  await expect(page.getByText("Nothing to review")).toBeVisible();

  await page.getByRole("radio", { name: "Mail" }).click();
  await expect(
    page.getByRole("list", { name: "Mail" }).getByText("A shipping or delivery notice."),
  ).toBeVisible();
  await expectFinished(page);

  const [{ id }] = (await app.json("GET /api/purchases?q=lamp")).items;
  await app.json(`DELETE /api/purchases/${id}`);
  await page.getByRole("radio", { name: "Deleted" }).click();
  await page.getByRole("button", { name: "Erase for good" }).click();
  const question = page.getByRole("alertdialog");
  await expect(question).toContainText("Automatic backups hold a copy");
  await question.getByRole("button", { name: "Erase for good" }).click();
  await expect(page.getByText("Nothing deleted")).toBeVisible();
});
