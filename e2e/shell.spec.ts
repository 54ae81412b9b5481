import { expect, expectFinished, sharedTest, visit } from "./support";

sharedTest(
  "the palette and shortcuts move about, a token is made and revoked, and a lost status comes back",
  async ({ page, app }) => {
    await visit(page, "/settings/model");
    await expect(page.getByText("Built in")).toBeVisible();
    await page.getByRole("button", { name: "Test" }).click();
    await expect(page.getByText("It read a test receipt correctly")).toBeVisible();

    await page.keyboard.press("Control+k");
    await expectFinished(page);
    await page.getByRole("combobox").fill("tokens");
    await page.getByRole("option", { name: /API tokens/ }).click();

    // "gn" is the shortcut for Notes, which must yield to typing.
    await page.getByLabel("Name").pressSequentially("signs");
    await page.route("**/api/status", (route) => route.fulfill({ status: 429 }), { times: 1 });
    await page.getByRole("button", { name: "Create token" }).click();
    await expect(page.getByText("Reconnecting…")).toBeVisible();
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
    await expect(page.getByText("Reconnecting…")).toBeHidden();
  },
);
