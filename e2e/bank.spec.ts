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
    await expect(imports).toContainText("Read like this account's earlier files: dates day first");
    await expect(accounts).toContainText("Apr 1, 2026");
    await imports.getByText("What was skipped").click();
    await expect(imports.getByText("It is a total or a balance")).toBeVisible();
    await expectFinished(page);

    await page.getByRole("button", { name: "Undo the import of march.csv" }).click();
    await page.getByRole("button", { name: "Undo import" }).click();
    await expect(page.getByText("Removed 1 transaction. Kept 1")).toBeVisible();
    await expect(accounts).toContainText("Mar 5, 2026 – Apr 1, 2026");
  },
);

sharedTest("accounts are named, relabelled, merged and deleted, and an import is moved", async ({ page }) => {
  const accounts = page.getByRole("list", { name: "Accounts" }).getByRole("listitem");
  const dialog = page.getByRole("alertdialog");
  const confirm = async (name: string) => {
    await expectFinished(page);
    await dialog.getByRole("button", { name, exact: true }).click();
    await expect(dialog).toBeHidden();
  };
  const choose = async (account: string, action: string) => {
    await page.getByRole("button", { name: `More for ${account}` }).click();
    await page.getByRole("menuitem", { name: action }).click();
  };
  await visit(page, "/settings/bank");

  for (const [name, rows] of [
    ["march.csv", ["2026-03-02,KIOSK,-2.00", "2026-03-30,DELI,-9.00"]],
    ["may.csv", ["2026-05-01,KIOSK,-2.00"]],
  ] as const) {
    await page.getByLabel("Account of the next bank file").fill("Joint Visa");
    await page.getByLabel(/Drop files here/).setInputFiles(file(name, csv([...rows])));
    await expect(page.getByRole("list", { name: "Imports" })).toContainText(name);
  }
  await expect(page.getByLabel("Account of the next bank file")).toBeEmpty();
  await expect(accounts).toHaveText([
    /Joint Visa.*behind.*USD, assumed.*No file covers Mar 31, 2026 – Apr 30, 2026/,
  ]);

  await page.getByRole("button", { name: "Confirm or change" }).click();
  await dialog.getByLabel("Currency").selectOption("EUR");
  await confirm("Save");
  await page.getByRole("button", { name: "Move the import of may.csv" }).click();
  await dialog.getByLabel("To the account").fill("Amex");
  await confirm("Move");
  await choose("Amex", "Rename");
  await dialog.getByLabel("Name").fill("Gold card");
  await confirm("Rename");
  await expect(accounts).toHaveText([/Gold card.*1 transaction · EUR$/, /Joint Visa.*2 transactions · EUR$/]);

  await choose("Gold card", "Merge into another");
  await confirm("Merge");
  await expect(accounts).toHaveText([/Joint Visa.*3 transactions/]);
  await choose("Joint Visa", "Delete");
  await confirm("Delete account");
  await expect(page.getByText("Removed 3 transactions.")).toBeVisible();
  await expect(accounts).toHaveCount(0);
});

sharedTest("a doubtful account and unreadable rows wait in Needs you", async ({ page, app }) => {
  const readable = Array.from({ length: 20 }, (_, at) => `2026-03-${10 + at},KIOSK ${at},-1.00`);
  const garbled = ["2026-03-15,OSTLER LETTINGS,-1#50.00", "2026-03-16,GARAGE,?"];
  await app.json("POST /api/import?name=giro.csv", csv([...readable, ...garbled]));
  await visit(page, "/settings/bank");
  await page.getByLabel(/Drop files here/).setInputFiles(file("spring.csv", csv(["2026-04-02,DELI,-9.00"])));
  await page.getByRole("link", { name: "Answer now" }).click();

  await expect(page.getByText("Is Account 2 the same as Main account?")).toBeVisible();
  await expectFinished(page);
  await page.getByRole("button", { name: "Yes, merge into Main account" }).click();
  await page
    .getByRole("listitem")
    .filter({ hasText: "OSTLER" })
    .getByRole("button", { name: "Type it in" })
    .click();
  await page.getByLabel("Date", { exact: true }).fill("2026-03-15");
  await page.getByLabel("Amount in USD").fill("1250,00");
  await page.getByLabel("Description").fill("Ostler Lettings");
  await expectFinished(page);
  await page.getByRole("button", { name: "Add transaction" }).click();
  await expect(page.getByText("OSTLER")).toHaveCount(0);
  await page.getByRole("button", { name: "Dismiss", exact: true }).click();
  await expect(page.getByText("Nothing needs you")).toBeVisible();

  await app.settle();
  expect((await app.json("GET /api/memories")).items).toContainEqual(
    expect.objectContaining({ amount: "1250.00" }),
  );
  expect((await app.json("GET /api/bank/accounts")).items).toMatchObject([{ transactionCount: 22 }]);
});

sharedTest.describe("in a British browser", () => {
  sharedTest.use({ locale: "en-GB" });

  sharedTest("the first run proposes the pound", async ({ page }) => {
    await visit(page, "/memories");
    await expect(page.getByText("Is your currency the British Pound?")).toBeVisible();
    await expectFinished(page);
    await page.getByRole("button", { name: "Use GBP" }).click();
    await expect(page.getByText("A file that names no currency is read as GBP.")).toBeVisible();
    await expect(page.getByRole("button", { name: "Use GBP" })).toBeHidden();
  });
});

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
