import { describe, expect, it } from "vitest";
import { toMinor } from "@/lib/base/money";
import { isNotAStatement, readPdfStatement, readPrintedStatement } from "@/lib/readers/statement/pdf";
import type { ReadOptions } from "@/lib/readers/statement/statement";
import { makePdf } from "@/tests/fixtures/purchases/pdf";
import { ACCOUNTS } from "./printed/accounts";
import { CARDS } from "./printed/cards";
import { pagesOf } from "./printed/printed";

const read = (text: string, options?: ReadOptions) => readPrintedStatement(pagesOf(text), options);

describe.each([...CARDS, ...ACCOUNTS])("$name", ({ text, rows, currency = "USD", account }) => {
  it("is read", () => {
    expect(read(text).rows).toMatchObject(
      rows.map((row) => {
        const [date, amount = "", ...words] = row.split(" ");
        const description = expect.stringContaining(words.join(" "));
        return {
          date,
          amountMinor: toMinor(amount, currency),
          currency,
          description,
          ...(account && { account }),
        };
      }),
    );
  });

  it("is refused when one amount is wrong", () => {
    const [, amount = "", word = ""] = rows[1]?.split(" ") ?? [];
    const digits = amount.replace(/\D/g, "").split("").join("[.,' ]?");
    const from = text.indexOf(word, text.indexOf(rows[0]?.split(" ")[2] ?? ""));
    const changed = text.slice(from).replace(new RegExp(digits), (figure) => `${figure.slice(0, -1)}7`);
    expect(() => read(text.slice(0, from) + changed)).toThrow(/unexplained|do not add up/);
  });
});

const bare = (...lines: string[]) => ["Bank statement", "Opening balance   50.00", ...lines].join("\n");

it("gives the period, both dates and the price abroad", () => {
  expect(read(CARDS[0]?.text ?? "")).toMatchObject({ period: { from: "2025-12-15", until: "2026-01-14" } });
  expect(read(CARDS[3]?.text ?? "").rows[2]).toMatchObject({
    otherDate: "2026-02-11",
    original: { minor: -1000, currency: "USD" },
  });
});

it("keeps two accounts of one document apart", () => {
  const part = (number: string, closing: string, row: string) =>
    `Account number ${number}\nOpening balance   50.00\n${row}\nClosing balance   ${closing}\n`;
  const text = `Bank statement\n${part("10001111", "46.00", "2026-05-02   Coffee shop   -4.00")}${part("10002222", "51.00", "2026-05-30   Interest earned   1.00")}`;
  expect(read(text).rows).toMatchObject([
    { account: "Account ending 1111", amountMinor: -400 },
    { account: "Account ending 2222", amountMinor: 100 },
  ]);
});

it("reads a description that is centred on its date, and a date under its description", () => {
  const at = (y: number, ...cells: string[]) =>
    cells.flatMap((text, column) =>
      text ? { text, x: column * 120, y, width: text.length * 4, height: 8, angle: 0 } : [],
    );
  const title = at(800, "Bank statement");
  const centred = [
    ...[
      title,
      at(780, "Date", "Description", "Amount", "Balance"),
      at(760, "2026-05-02", "Deli", "-4.00", "46.00"),
    ],
    ...[at(740, "", "Kite Supply"), at(735, "2026-05-03", "", "-6.00", "40.00"), at(730, "", "Salem")],
  ];
  const below = [
    ...[title, at(780, "Description", "Incoming", "Outgoing", "Amount")],
    ...[at(760, "Deli", "", "-4.00", "46.00"), at(750, "2 May 2026 Card")],
    ...[at(730, "Kite Supply", "", "-6.00", "40.00"), at(720, "Salem"), at(710, "3 May 2026 Card")],
  ];
  for (const page of [centred, below]) {
    expect(readPrintedStatement([page.flat()]).rows).toMatchObject([
      { date: "2026-05-02", amountMinor: -400 },
      { date: "2026-05-03", amountMinor: -600, description: expect.stringMatching(/^Kite Supply Salem/) },
    ]);
  }
});

it("lists a dated line that the statement adds up without", () => {
  const table = [
    "Date         Description   Amount",
    "2026-05-02   Coffee shop    -4.00",
    "Closing balance   46.00",
  ];
  expect(read(bare("2026-06-01   New monthly fee   3.00", ...table))).toMatchObject({
    rows: [{ amountMinor: -400 }],
    skipped: [{ reason: expect.stringContaining("New monthly fee 3.00") }],
  });
});

it("reads a page that lies on its side, under a watermark", () => {
  const [page = []] = pagesOf(bare("2026-05-02   Coffee shop   -4.00", "Closing balance   46.00"));
  const turned = page.map(({ x, y, ...rest }) => ({ ...rest, x: -y, y: x, angle: Math.PI / 2 }));
  const watermark = { text: "COPY 1.00", x: -778, y: 60, width: 90, height: 30, angle: 0.7 };
  expect(readPrintedStatement([[...turned, watermark]]).rows).toMatchObject([
    { description: "Coffee shop", amountMinor: -400 },
  ]);
});

it.each([
  ["dateOrder", "03/04/2026   Coffee shop   -4.00\nClosing balance   46.00", { dateOrder: "day-first" }],
  ["spending", "2026-04-03   Zorp   4.00\nClosing balance   54.00", { spending: "positive" }],
] as const)("asks about %s where nothing tells, and takes an answer", (topic, text, answers) => {
  expect(() => read(bare(text))).toThrow(
    expect.objectContaining({ details: { question: expect.objectContaining({ topic }) } }),
  );
  const row = { date: "2026-04-03", amountMinor: -400 };
  expect(read(bare(text), answers)).toMatchObject({ rows: [row], inferred: answers });
  expect(read(bare(text), { recall: () => answers })).toMatchObject({ rows: [row], recalled: answers });
});

it.each([
  [
    "a missing page",
    bare("2026-05-02   Deli   -4.00", "Balance carried forward   46.00", "Closing balance   20.00"),
    "26.00 unexplained",
  ],
  ["nothing to check against", "Bank statement\n2026-05-02   Deli   -4.00", "no balances or totals"],
  ["no year", bare("14 May   Coffee shop   -4.00", "Closing balance   46.00"), "which year"],
  [
    "a row above the first that only the running balance shows",
    "Bank statement\nZorp   -3.00   50.00\nDate         Description   Amount   Balance\n2026-05-02   Deli           -4.00     46.00\n2026-05-03   Kiosk          -1.00     45.00",
    "Nothing was imported",
  ],
  [
    "a utility's bill",
    "Your energy statement\nPrevious balance   0.00\n2026-05-02   Electricity   40.00\nNew balance   40.00\nYou used 210 kWh",
    "not a bank or card statement",
  ],
  ["too many lines", bare("x\n".repeat(15_000)), "more than 15,000 lines"],
  [
    "too many statements",
    bare("2026-05-02   Deli   -4.00\nOpening balance   46.00\n".repeat(51)),
    "more than 50 statements",
  ],
  ["no rows", bare("Closing balance   50.00"), "No transactions"],
  [
    "a hotel's bill",
    "Harbour Inn - Invoice\nDate   Description   Amount   Balance\n2026-05-02   Room   90.00   90.00\n2026-05-03   Visa   -90.00   0.00",
    "not a bank or card statement",
  ],
  [
    "a shop's list",
    "Thanks for your order\n2026-05-02   Lamp   40.00\nTotal   40.00",
    "not a bank or card statement",
  ],
])("refuses %s", (_, text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

describe("a real file", () => {
  it("is read through the worker", async () => {
    const lines = [
      "Bank statement",
      "Opening balance |  | 50.00",
      "14 May 2026 | Coffee shop | -4.00",
      "Closing balance |  | 46.00",
    ];
    expect((await readPdfStatement(makePdf(lines))).rows).toMatchObject([
      { date: "2026-05-14", amountMinor: -400 },
    ]);
  });

  it("says why it cannot be", async () => {
    await expect(readPdfStatement(makePdf([]))).rejects.toThrow("This PDF is a picture with no text in it.");
    expect(await readPdfStatement(makePdf(["Dear Ada"])).catch(isNotAStatement)).toBe(true);
  });
});
