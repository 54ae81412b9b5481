import { hardwareReceipt, printReceipt } from "../tests/fixtures/purchases/paper";
import { expect, expectFinished, file, sharedTest, visit } from "./support";

sharedTest.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

sharedTest(
  "on a phone, a purchase is typed in, and a receipt photographed and corrected",
  async ({ page, app }) => {
    const dialog = page.getByRole("dialog");
    const add = page.getByRole("button", { name: "Add", exact: true });
    await visit(page, "/purchases");
    await add.click();
    await dialog.getByRole("button", { name: "Add a purchase" }).click();
    await expect(dialog.getByLabel("Amount")).toBeFocused();
    await dialog.getByLabel("Amount").fill("12,50");
    await dialog.getByLabel("What, and where").fill("Flowers at Fern Stall");
    await expectFinished(page);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("button", { name: "Fern Stall" })).toBeVisible();

    await add.click();
    const [camera] = await Promise.all([
      page.waitForEvent("filechooser"),
      dialog.getByRole("button", { name: "Photograph a receipt" }).click(),
    ]);
    await camera.setFiles(file("image.jpg", await printReceipt(hardwareReceipt())));
    await expect.poll(async () => (await app.json("GET /api/emails")).items.length).toBe(2);
    await app.settle();
    await expect(dialog.getByText("Read.")).toBeVisible();
    await dialog.getByRole("button", { name: "Close" }).click();

    await page.getByRole("button", { name: "Corner Hardware" }).click();
    await dialog.getByRole("button", { name: "Correct" }).click();
    await expect(page.frameLocator("iframe").getByAltText("The receipt")).toBeVisible();
    await dialog.getByLabel("Total").fill("24.10");
    await expectFinished(page);
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(dialog.getByText("$24.10", { exact: true })).toBeVisible();
  },
);
