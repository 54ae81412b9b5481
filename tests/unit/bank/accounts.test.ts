import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { groupBy } from "@/lib/base/collections";
import { accountInName, stemOfName, walletInName } from "@/lib/readers/statement/file-name";
import { type File, importAll, row } from "./ledger";

describe("a file's name", () => {
  const september = { from: "2026-09-01", until: "2026-09-28" };

  it.each([
    ["Harbor7781_Activity_20260930.CSV", "7781"],
    ["Harbor7781_Activity20260901_20260930_20261001 (2).csv", "7781"],
    ["2026-09-30_transactions_x0912.csv", "0912"],
    ["card ending in 3344.csv", "3344"],
    ["NL00BANK0000007788_01-09-2026_30-09-2026.csv", "7788"],
    ["20260930-55501234-umsatz.csv", "1234"],
  ])("%s holds a number", (name, digits) => {
    expect(accountInName(name, september)).toBe(`Account ending ${digits}`);
  });

  it.each([
    "transactions 2026.csv",
    "export_20260930_141502.csv",
    "statement-0930.csv",
    "statement-2609.csv",
    "download (1234).csv",
    "export-1790000000000.csv",
    "part 0002.csv",
    "3f2b8c1e-7781-4c2a-9d10-5a6b7c8d9e0f.csv",
    "7781 and 3344.csv",
  ])("%s holds none", (name) => {
    expect(accountInName(name, september)).toBeNull();
  });

  it("may begin with a wallet", () => {
    expect(["VenmoStatement_May.csv", "rent by venmo.csv"].map(walletInName)).toEqual(["Venmo", null]);
  });

  it("keeps its stem from month to month", () => {
    const names = ["Visa March.csv", "visa-2026-04 (1).CSV", "Copy of visa_9a41bc.csv", "giro march.csv"];
    expect(names.map(stemOfName)).toEqual(["visa", "visa", "visa", "giro"]);
  });
});

describe("which account a file is of", () => {
  const fare = row(10, -290, "METRO FARE");
  const shopping = (shop: string, ...days: number[]) =>
    days.map((day) => row(day, -1000 - day - shop.length * 100, shop));
  const [ours, theirs] = [shopping("DELI", 1, 5, 9, 13, 20), shopping("CINEMA", 2, 6, 11, 14, 19)];
  const outcome = (...files: File[]) =>
    importAll(files).map(({ name, rows, mayBe }) => [name, rows.length, ...mayBe]);

  it("goes by the number in its name", () => {
    expect(outcome({ name: "Visa7781.csv", rows: [fare] }, { name: "Visa3344.csv", rows: [fare] })).toEqual([
      ["Account ending 7781", 1],
      ["Account ending 3344", 1],
    ]);
  });

  it("is another when the days that they share disagree", () => {
    expect(outcome({ rows: [...ours, fare] }, { rows: [...theirs, fare] })).toEqual([
      ["Main account", 6],
      ["Account 2", 6],
    ]);
  });

  it("is another when they share one fare, and each has a row that the other lacks", () => {
    const files = [
      [...shopping("DELI", 3, 15), fare],
      [...shopping("CINEMA", 5, 17), fare],
    ].map((rows) => ({ rows }));
    expect(outcome(...files)).toEqual([
      ["Main account", 3],
      ["Account 2", 3],
    ]);
  });

  it("is the same when they agree, whatever the file is called", () => {
    const next = { name: "download 5120.csv", rows: [...ours.slice(1), row(25, -100, "KIOSK")] };
    expect(outcome({ rows: ours }, { rows: theirs }, next)).toEqual([
      ["Main account", 6],
      ["Account 2", 5],
    ]);
  });

  it("is asked when they half agree", () => {
    expect(outcome({ rows: [ours[0], fare, ours[2], ours[4]] }, { rows: [theirs[0], fare] })).toEqual([
      ["Main account", 4],
      ["Account 2", 2, "Main account"],
    ]);
  });

  it("is another when money moves from one to the other", () => {
    const [paid, received] = [row(3, -41233, "HARBOR WEB PYMT"), row(4, 41233, "PAYMENT THANK YOU")];
    expect(outcome({ rows: [paid] }, { rows: [received] })).toHaveLength(2);
  });

  it("takes the next month's file for the account's only if it has the same name", () => {
    const [march, april] = [{ name: "giro-march.csv", rows: ours }, shopping("DELI", 33, 40)];
    expect(importAll([march, { name: "giro-april.csv", rows: april }])).toMatchObject([
      { by: ["nothing", "habit"] },
    ]);
    expect(outcome(march, { name: "visa-april.csv", rows: april })[1]).toEqual([
      "Account 2",
      2,
      "Main account",
    ]);
  });

  it("asks about a file of that name whose shops are others, or whose days are far off", () => {
    const asked = ["Account 2", 3, "Main account"];
    expect(outcome({ rows: ours }, { rows: shopping("DELI", 33, 40, 45) })).toEqual([["Main account", 8]]);
    expect(outcome({ rows: ours }, { rows: shopping("CINEMA", 33, 40, 45) })[1]).toEqual(asked);
    expect(outcome({ rows: ours }, { rows: shopping("DELI", 133, 140, 145) })[1]).toEqual(asked);
  });

  it("asks once, and not for each month that follows", () => {
    const months = [0, 30, 60].map((days) => ({ rows: shopping("CINEMA", 33 + days, 40 + days, 45 + days) }));
    expect(outcome({ rows: ours }, ...months)).toEqual([
      ["Main account", 5],
      ["Account 2", 9, "Main account"],
    ]);
  });

  it("doubles nothing when a file spans two accounts that may be one", () => {
    const april = shopping("DELI", 33, 40);
    const files = [ours, april, [...ours, ...april]].map((rows, at) => ({ name: `${"abc"[at]}.csv`, rows }));
    expect(outcome(...files).map(([, count]) => count)).toEqual([5, 2]);
  });

  it("asks when the same file comes under two names, but not when their case differs", () => {
    const named = (account: string) => ({ rows: ours, account });
    expect(outcome(named("Visa"), named("VISA"), named("Harbor Visa"))).toEqual([
      ["Visa", 5],
      ["Harbor Visa", 5, "Visa"],
    ]);
  });
});

it("never loses a row of unnamed cards, and has one twice only while it asks", () => {
  const exports = fc.array(
    fc.record({
      card: fc.nat(2),
      from: fc.nat(30),
      length: fc.integer({ min: 1, max: 20 }),
      name: fc.constantFrom("a.csv", "b.csv"),
    }),
    { maxLength: 8 },
  );
  const property = fc.property(exports, (periods) => {
    const files = periods.map(({ card, from, length, name }) => ({
      name,
      rows: Array.from({ length }, (_, at) =>
        row(from + at, -1000 - card * 500 - from - at, ["KIOSK", "DELI", "TAXI"][card]),
      ),
    }));
    const stored = importAll(files).flatMap((account) =>
      account.rows.map(({ amountMinor }) => ({ amountMinor, account })),
    );
    const copies = groupBy(stored, ({ amountMinor }) => amountMinor);
    expect(new Set(copies.keys())).toEqual(
      new Set(files.flatMap(({ rows }) => rows.map(({ amountMinor }) => amountMinor))),
    );
    for (const same of copies.values()) {
      const homes = same.map(({ account }) => account);
      const inDoubt = homes.filter((a) =>
        homes.some((b) => a.mayBe.includes(b.id) || b.mayBe.includes(a.id)),
      );
      expect(inDoubt).toHaveLength(homes.length > 1 ? homes.length : 0);
    }
  });
  fc.assert(property, { seed: 20260316, numRuns: 2000 });
});
