import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { findAmounts } from "@/lib/base/amounts";
import { candidatesOf, currencyOfSign } from "@/lib/base/currencies";
import { decodeText } from "@/lib/base/decode";
import { asFigure, decimalOf } from "@/lib/base/figures";
import { fold, wordsOf } from "@/lib/base/text";
import { groupsOf, listOf, phrases } from "@/lib/base/word-list";
import { findDates, parseDate } from "@/lib/base/written-dates";
import { findAmounts as findInNote } from "@/lib/readers/notes/amounts";

describe("text", () => {
  it("folds without moving any letter", () => {
    const text = "İstanbul Straße, Łódź, ПЯТЁРОЧКА, ガスト, Zoë’s";
    expect(fold(text)).toBe("istanbul straße, lodz, пятерочка, ガスト, zoe's");
    expect(fold(text)).toHaveLength(text.length);
  });

  it("gives one spelling for a word, however it was typed", () => {
    expect(wordsOf("Straße STRASSE Cafe\u0301 ＣＡＦÉ")).toEqual(["strasse", "strasse", "cafe", "cafe"]);
  });
});

describe("word lists", () => {
  it("splits entries and groups, but no pattern", () => {
    expect(listOf("a, b{1,3}\n c[,;]d,")).toEqual(["a", "b{1,3}", "c[,;]d"]);
    expect(groupsOf("a, b; c\n d")).toEqual([["a", "b"], ["c"], ["d"]]);
  });

  const list = phrases("atm, *betrag, =sale, straße, дата, 合計, vat");
  it.each(["atm 12", "gesamtbetrag", "sale", "strasse", "straße", "дата", "ご合計額", "vat20%"])(
    "finds %s",
    (text) => {
      expect(text).toMatch(list);
    },
  );
  it.each(["batman", "2k4atm5b", "betragen", "big sale", "мандата", "private"])("passes over %s", (text) => {
    expect(text).not.toMatch(list);
  });
});

describe("amounts", () => {
  it.each([
    ["1,234.56", 1234.56],
    ["1.234,56", 1234.56],
    ["1'234.5", 1234.5],
    ["12,34,567.00", 1_234_567],
    ["1 234,56", 1234.56],
    ["1,234", 1234],
  ])("reads %s alike in a cell, a receipt and a note", (written, value) => {
    expect(Number(decimalOf(asFigure(written) ?? ""))).toBe(value);
    expect(findAmounts(`Total €${written}`)).toMatchObject([{ mills: value * 1000, currency: "EUR" }]);
    expect(findInNote(`Rent €${written}`, "USD")).toMatchObject([{ sum: { amount: value.toFixed(2) } }]);
  });

  it.each([
    ["300 lei", "RON"],
    ["฿3,000", "THB"],
    ["50 bucks", "CAD"],
    ["20 usd", "USD"],
  ])("knows the currency of %s in a Canadian's note", (written, currency) => {
    expect(findInNote(`Food: ${written}`, "CAD")).toMatchObject([{ sum: { currency }, isBare: false }]);
  });

  it("takes no weight, length, date or address for money", () => {
    expect(findAmounts("5 pounds, 6 ft, 02.03.2026, 192.168.100.1")).toEqual([]);
  });

  it("leaves a shared sign open", () => {
    expect([currencyOfSign("Zł"), currencyOfSign("Rs")]).toEqual(["PLN", "rs"]);
    expect(candidatesOf("kr")).toEqual(["SEK", "NOK", "DKK", "ISK"]);
  });
});

describe("dates", () => {
  it.each([
    "2026-03-22",
    "22.03.2026",
    "3/22/26",
    "March 22nd, 2026",
    "22 de marzo de 2026",
    "22 марта 2026",
    "2026年3月22日",
  ])("reads %s alike alone and in a line", (written) => {
    expect(Object.values(parseDate(written) ?? {})).toContain("2026-03-22");
    expect(findDates(fold(`Paid on ${written}, thanks`))).toMatchObject([{ days: ["2026-03-22"] }]);
  });

  it("gives both readings of a doubtful date, and none of an impossible one", () => {
    expect(findDates("03/04/2026 or 30/02/2026").map(({ days }) => days)).toEqual([
      ["2026-04-03", "2026-03-04"],
    ]);
  });
});

describe("decoding", () => {
  it("finds UTF-8 in one letter at the end of a long file", () => {
    expect(decodeText(Buffer.from(`${"2026-03-02,Kiosk,-3.20\n".repeat(20_000)}Café`))?.slice(-4)).toBe(
      "Café",
    );
  });

  it("drops a byte order mark, and reads no picture", () => {
    expect(decodeText(iconv.encode("Bäckerei", "utf-8", { addBOM: true }))).toBe("Bäckerei");
    expect(decodeText(Uint8Array.from({ length: 256 }, (_, index) => index % 32))).toBeNull();
  });
});
