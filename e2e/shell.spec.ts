import { startModel } from "../tests/stand-ins/model";
import { expect, expectFinished, test, visit } from "./support";

test("the palette and shortcuts move about, and a token is made and revoked", async ({ page, app }) => {
  await visit(page, "/settings/model");
  await expect(page.getByText("Built in")).toBeVisible();
  await expectFinished(page);

  await page.keyboard.press("Control+k");
  await page.getByRole("combobox").fill("tokens");
  await page.getByRole("option", { name: /API tokens/ }).click();

  // "gn" is the shortcut for Notes, which must yield to typing.
  await page.getByLabel("Name").pressSequentially("signs");
  await page.getByRole("button", { name: "Create token" }).click();
  const authorization = `Bearer ${await page.getByText(/^ks_/).textContent()}`;
  const status = async () => (await app.call("GET /api/status", undefined, { authorization })).status;
  expect(await status()).toBe(200);
  await expectFinished(page);

  await page.getByRole("button", { name: "Revoke signs" }).click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Revoke" }).click();
  await expect.poll(status).toBe(401);
  await expect(page.getByRole("alertdialog")).toBeHidden();

  await page.keyboard.type("gn");
  await page.waitForURL("**/notes");
});

test("a model is tested from Settings, and metered there", async ({ page, app }) => {
  const model = await startModel(() => ({ json: { total: "5.75" } }));
  await app.stop();
  Object.assign(app.settings, model.settingsFor());
  await app.start();

  await visit(page, "/settings/model");
  await page.getByRole("button", { name: "Test" }).click();
  await expect(page.getByText("The model read a test receipt rightly")).toBeVisible();
  await expect(page.getByText("120 of 2,000,000 tokens")).toBeVisible();
  await expectFinished(page);
  await model.stop();
});
