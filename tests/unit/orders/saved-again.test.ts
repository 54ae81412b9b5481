import { utils, write } from "@e965/xlsx";
import { describe, expect, it } from "vitest";
import { openFile } from "@/lib/readers/file/open-file";
import { readOrderFile } from "@/lib/readers/orders/history";
import { table } from "@/tests/fixtures/orders/amazon";

const HEADER = ["Order ID", "Order Date", "ASIN", "Product Name", "Total Owed", "Ship Date"];
const ROWS = [
  ["111-1", "2026-03-04T02:05:00Z", "0316769487", "A novel", "10.6", "2026-03-05T20:00:00Z"],
  ["111-2", "2026-03-20T19:05:00Z", "B0LAPTOP01", "Laptop", "1,699", "Not Available"],
];
const CLEAN = table(HEADER, ...ROWS);

async function read(file: string | Uint8Array, name = "orders.csv") {
  async function* content() {
    yield Buffer.from(file);
  }
  const opened = await openFile(name, content());
  return opened.kind === "orders" ? readOrderFile(name, opened.bytes, "USD") : opened.kind;
}

const withDates = (first: string, shipped: string, second: string) =>
  CLEAN.replace("2026-03-04T02:05:00Z", first)
    .replace("2026-03-05T20:00:00Z", shipped)
    .replace("2026-03-20T19:05:00Z", second);

function workbookOf(bookType: "xlsx" | "xls"): Buffer {
  const rows = ROWS.map((row) => row.map((cell) => Number(cell.replace(",", "")) || cell));
  return write(utils.book_new(utils.aoa_to_sheet([HEADER, ...rows]), "Orders"), { type: "buffer", bookType });
}

describe("an order history that was saved again", () => {
  it.each<[string, string | Buffer, string?]>([
    [
      "with semicolons and decimal commas",
      CLEAN.replaceAll('","', '";"').replace("10.6", "10,6").replace("1,699", "1.699"),
    ],
    ["with a line that names the separator", `sep=;\r\n${CLEAN.replaceAll('","', '";"')}`],
    ["under a title", `\ufeffMy orders\r\n\r\n${CLEAN}`],
    ["in UTF-16, with tabs", Buffer.from(`\ufeff${CLEAN.replaceAll('","', '"\t"')}\r\n`, "utf16le")],
    ["with each line in one cell", table(...CLEAN.split("\r\n").map((line) => [line]))],
    ["with American dates", withDates("3/4/2026 2:05 AM", "3/5/2026 8:00 PM", "3/20/2026 7:05 PM")],
    ["with British dates", withDates("04/03/2026 02:05", "05/03/2026 20:00", "20/03/2026 19:05")],
    ["without an ISBN's zero", CLEAN.replace("0316769487", "316769487")],
    ["as .xlsx", workbookOf("xlsx"), "orders.xlsx"],
    ["as .xls", workbookOf("xls"), "orders.xls"],
    [
      "as JSON",
      JSON.stringify(
        ROWS.map((row) => Object.fromEntries(row.map((cell, at) => [HEADER[at]?.replaceAll(" ", ""), cell]))),
        null,
        2,
      ),
      "Retail.OrderHistory.1.json",
    ],
  ])("is the same %s", async (_, file, name) => {
    const clean = await read(CLEAN);
    expect(clean).toMatchObject({
      orders: [{ lines: [{ totalMinor: 1060 }] }, { lines: [{ totalMinor: 169_900 }] }],
    });
    expect(await read(file, name)).toEqual(clean);
  });

  it("says what was lost", async () => {
    await expect(read(withDates("3/4/2026", "3/5/2026", "3/6/2026"))).rejects.toThrow(
      '"3/4/2026" may have the day or the month first',
    );
    expect(await read(CLEAN.replace("111-1", "1.11E+16"))).toMatchObject({
      skipped: [{ line: 2, reason: expect.stringContaining("rounded its number") }],
    });
  });
});

it.each([
  [
    "Returns Status.csv",
    "Order ID,Date of Return,Return Amount,Return Resolution\n1,2026-03-04,9.00,Refund",
    "lists returns",
  ],
  [
    "Return Requests.csv",
    "ASIN,Order ID,Product Name,Return Reason Code\nB01,1,Mug,Broken",
    "holds no purchases",
  ],
  ["Replacement Orders.csv", "Order ID,Replacement Order ID\n1,2", "holds no purchases"],
  ["Retail.OrdersReturned.1.csv", "OrderID,Date,Value\n1,2026-03-04,9.00", "holds no purchases"],
  ["Digital Orders.csv", "OrderId,OrderDate,Marketplace\n1,2026-03-04,Amazon", "holds no purchases"],
  ["Retail.OrderHistory.1.json", '[{"order":{"id":1}}]', "layout that Keepsake does not know"],
  ["Retail.OrderHistory.1.json", '[{"OrderId":', "cut short"],
])("says why %s is not read", async (name, file, cause) => {
  await expect(read(file, name)).rejects.toThrow(cause);
});

it("takes no receipt or bank file for Amazon's because it has one of their words", async () => {
  expect(await read("Your receipt\nASIN\nB01\nTotal $9.00\n", "receipt.txt")).toBe("page");
  expect(await read("Date,Description,Amount\n2026-03-04,ASIN,-9.00\n")).toBe("statement");
});
