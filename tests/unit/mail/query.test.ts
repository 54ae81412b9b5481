import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isAppError } from "@/lib/base/errors";
import { parseQuery, type QueryDialect, translateQuery } from "@/lib/readers/query/query";
import { toWords } from "@/lib/readers/query/words";

const SPELLED: QueryDialect<string> = {
  all: (parts) => `all(${parts.join(", ")})`,
  any: (parts) => `any(${parts.join(", ")})`,
  not: (part) => `not(${part})`,
  words: (field, text) => (field === "anywhere" ? text : `${field}=${text}`),
  after: (at) => `>${at.toISOString().slice(0, 10)}`,
  before: (at) => `<${at.toISOString().slice(0, 10)}`,
};
const spell = (text: string) => translateQuery(parseQuery(text, new Date("2026-03-31")), SPELLED);

describe("parseQuery", () => {
  it.each([
    ["hilton welcome OR statement", "all(hilton, any(welcome, statement))"],
    ["hilton or gold", "all(hilton, or, gold)"],
    ['From:hilton.com subject:"your account"', "all(from=hilton.com, subject=your account)"],
    ["from:(a.example OR b.example) -sale", "all(any(from=a.example, from=b.example), not(sale))"],
    ["subject:{welcome bienvenue} AND gold", "all(any(subject=welcome, subject=bienvenue), gold)"],
    ["-(sale offer) -subject:survey", "all(not(all(sale, offer)), not(subject=survey))"],
    ["from:res-marriott.com check-in", "all(from=res-marriott.com, check-in)"],
    ["after:2025/1/2 before:03/04/2026", "all(>2025-01-02, <2026-03-04)"],
    ["newer_than:30d older_than:1d after:1767225600", "all(>2026-03-01, <2026-03-30, >2026-01-01)"],
    ["“member number” | Mitgliedsnummer", "any(member number, Mitgliedsnummer)"],
    ["hyatt -in:spam has:attachment", "hyatt"],
    ["login:robin", "login:robin"],
    ['(gold OR) "open quote', "all(gold, open quote)"],
    ["OR ) {} - from:", null],
  ])("reads %s", (text, expected) => expect(spell(text)).toBe(expected));

  it.each([
    ["after:2026/02/30", /not a date/],
    ["newer_than:soon", /not an age/],
    ["(".repeat(50), /levels deep/],
    ["a ".repeat(2_000), /characters long/],
  ])("says what is wrong with bad query %#", (text, message) => {
    expect(() => parseQuery(text)).toThrow(message);
  });

  it("answers any jumble with a query or a reason", () => {
    const piece = fc.oneof(
      fc.constantFrom(...'( ) { } " - OR from: after: in:'.split(" "), " "),
      fc.string(),
    );
    const isHandled = (pieces: string[]) => {
      try {
        return "type" in parseQuery(pieces.join(""));
      } catch (error) {
        return isAppError(error);
      }
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 40 }), isHandled), { seed: 1, numRuns: 1_000 });
  });
});

describe("toWords", () => {
  it("matches whole words, whatever their case and accents", () => {
    expect(toWords("Votre NUMÉRO d’adhérent")).toContain(toWords("numero d'adherent"));
    expect(toWords("Marigold")).not.toContain(toWords("gold"));
    expect(toWords("ご注文の確認")).toContain(toWords("注文"));
  });
});
