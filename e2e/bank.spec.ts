import { setTimeout } from "node:timers/promises";
import { expect, expectFinished, file, sharedTest, test, visit } from "./support";

const csv = (rows: string[]) => ["Date,Description,Amount", ...rows].join("\n");

sharedTest(
  "a doubtful file asks once, overlap adds only what is new, and an import can be undone",
  async ({ page }) => {
    const drop = (name: string, rows: string[]) =>
      page.getByLabel(/Drop files here/).setInputFiles(file(name, csv(rows)));
    const imports = page.getByRole("list", { name: "Imports" });
    const accounts = page.getByRole("list", { name: "Accounts" });
    await visit(page, "/settings/bank");

    await drop("march.csv", ["02/03/2026,SQ *BLUE BOTTLE,-4.50", "05/03/2026,HARDWARE BARN,-129.99"]);
    await expect(page.getByRole("list", { name: "Preview: Month first" })).toContainText("February 3, 2026");
    await expectFinished(page);
    await page.getByRole("button", { name: "Day first" }).click();
    await expect(imports).toContainText("2 transactions added.");

    await drop("april.csv", ["05/03/2026,HARDWARE BARN,-129.99", "01/04/2026,KIOSK,-2.00", ",Total,-131.99"]);
    await expect(imports).toContainText("1 transaction added, 1 already there, 1 row skipped.");
    await expect(accounts).toContainText("Apr 1, 2026");
    await imports.getByText("What was skipped").click();
    await expect(imports.getByText("It is a total or a balance")).toBeVisible();
    await expectFinished(page);

    await page.getByRole("button", { name: "Undo the import of march.csv" }).click();
    await page.getByRole("button", { name: "Undo import" }).click();
    await expect(page.getByText("Removed 1 transaction. Kept 1")).toBeVisible();
    await expect(accounts).toContainText("2 transactions since Mar 5, 2026");
  },
);

test("a kill loses no acknowledged import, and doubles none that it cut off", async ({ app }) => {
  const ROWS = 5000;
  const transfers = (month: string, count: number) =>
    csv(
      Array.from(
        { length: count },
        (_, row) => `2026-${month}-1${row % 10},ONLINE TRANSFER TO SAVINGS,-${1 + (row % 50)}.00`,
      ),
    );
  const send = (body: string) => app.json("POST /api/import?name=export.csv", body);

  await send(transfers("01", 20));
  const cutOff = send(transfers("06", ROWS)).catch(() => null);
  await setTimeout(500);
  await app.stop("SIGKILL");
  const acknowledged = await cutOff;
  await app.start();

  expect(await send(transfers("01", 20))).toMatchObject({ added: 0, alreadyThere: 20 });
  const again = await send(transfers("06", ROWS));
  expect(acknowledged ? [ROWS] : [0, ROWS]).toContain(again.alreadyThere);
  expect(again.added + again.alreadyThere).toBe(ROWS);
});
