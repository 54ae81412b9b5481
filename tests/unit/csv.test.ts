import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { toCsv } from "@/lib/platform/http/csv";

const readBack = (cells: (string | number | null)[]) => parse(toCsv([cells]), { bom: true })[0];

it.each(["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1"])(
  "keeps %j from running",
  (cell) => {
    expect(readBack([cell])).toEqual([`'${cell}`]);
  },
);

it("leaves amounts and ordinary text as they are", () => {
  expect(readBack(["-18.42", 3, null, 'Café "Ørsted", 2nd\nfloor'])).toEqual([
    "-18.42",
    "3",
    "",
    'Café "Ørsted", 2nd\nfloor',
  ]);
});

it("quotes a semicolon, where some spreadsheets would start a new cell", () => {
  expect(toCsv([["a;=1+1"]])).toBe('\uFEFF"a;=1+1"\r\n');
});
