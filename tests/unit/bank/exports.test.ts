import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { toMinor } from "@/lib/base/money";
import { readStatement } from "@/lib/readers/statement/read-statement";
import { AMERICAS } from "./exports/americas";
import { ASIA_PACIFIC } from "./exports/asia-pacific";
import { EUROPE } from "./exports/europe";
import { HAND_MADE } from "./exports/hand-made";

describe.each(Object.entries({ AMERICAS, EUROPE, ASIA_PACIFIC, HAND_MADE }))("%s", (_, exports) => {
  it.each(exports)("reads $name", ({ text, encoding = "utf8", currency = "USD", rows }) => {
    // A fallback that no export uses shows up a currency that the reader missed.
    const fallback = currency === "USD" ? "USD" : "MXN";
    const statement = readStatement(iconv.encode(text, encoding), { currency: fallback });

    expect(statement.rows).toMatchObject(
      rows.map((row) => {
        const [date, amount = "", ...words] = row.split(" ");
        const description = expect.stringContaining(words.join(" "));
        return { date, amountMinor: toMinor(amount, currency), currency, description };
      }),
    );
  });
});
