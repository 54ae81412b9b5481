import { orderHistory } from "../tests/fixtures/orders/amazon";
import { expect, expectFinished, file, sharedTest, visit } from "./support";

sharedTest("Amazon's order history is dropped in, opened and undone", async ({ page, app }) => {
  const id = "112-0000001-0000001";
  const history = orderHistory([
    { id, name: "Steel electric kettle", total: "43.17" },
    { id, name: "Hardcover novel", total: "21.61" },
    { id: "112-0000002-0000002", name: "Nylon dog leash", total: "a lot" },
  ]);
  const list = page.getByRole("list", { name: "What came in" });
  await visit(page, "/settings/imports");
  await page.getByLabel("Drop files here").setInputFiles(file("Order History.csv", history));
  await expect(list).toContainText("1 new order, 1 row unreadable.");
  await expectFinished(page);
  await app.settle();

  await visit(page, "/purchases");
  await page.getByRole("button", { name: "Amazon" }).first().click();
  await expect(page.getByRole("dialog")).toContainText("From the order history");
  await expectFinished(page);

  await visit(page, "/settings/imports");
  await list.getByRole("button", { name: "Undo the import of Order History.csv" }).click();
  await page.getByRole("button", { name: "Undo import" }).click();
  await expect(page.getByText("Removed 1 order or refund.")).toBeVisible();
  expect((await app.json("GET /api/purchases")).items).toEqual([]);
});
