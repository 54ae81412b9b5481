import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { BankRow } from "@/lib/readers/statement/statement";
import { type File, importAll, row } from "./ledger";

/** The amounts stored after importing the files in turn, smallest first. */
const storedAfter = (...files: File[]): number[] =>
  importAll(files)
    .flatMap(({ rows }) => rows.map(({ amountMinor }) => -amountMinor))
    .sort((a, b) => a - b);

function expectInEitherOrder(a: File, b: File, amounts: number[]) {
  expect(storedAfter(a, b)).toEqual(amounts);
  expect(storedAfter(b, a)).toEqual(amounts);
  expect(storedAfter(a, b, a, b)).toEqual(amounts);
}

const coffee = (day: number) => row(day, -450, "SQ *BLUE BOTTLE");

describe("files of one layout", () => {
  it("keeps two identical coffees, and adds only the surplus", () => {
    expectInEitherOrder({ rows: [coffee(1)] }, { rows: [coffee(1), coffee(1), coffee(2)] }, [450, 450, 450]);
  });

  it("keeps equal charges whose order codes differ", () => {
    const [a, b] = [row(1, -999, "AMZN Mktp US*AA11"), row(1, -999, "AMZN Mktp US*BB22")];
    expectInEitherOrder({ rows: [a] }, { rows: [b] }, [999, 999]);
  });

  it("keeps the same row in two named accounts", () => {
    expectInEitherOrder(
      { rows: [coffee(1)], account: "Visa" },
      { rows: [coffee(1)], account: "Amex" },
      [450, 450],
    );
  });
});

describe("rows that the bank has reworded", () => {
  const before = [
    row(1, -7420, "CARD 4417 PAYMENT MARLOWE GROCER 28-02"),
    row(3, -860, "CARD 4417 PAYMENT OSTLER BAKERY"),
  ];
  const after = [row(1, -7420, "Marlowe Grocer - debit card"), row(3, -860, "Ostler Bakery - debit card")];

  it("count once", () => {
    expectInEitherOrder({ rows: before }, { rows: [...after, coffee(9)] }, [450, 860, 7420]);
  });

  it("count once when the bank has also moved their dates", () => {
    const shops = ["MARLOWE GROCER", "OSTLER BAKERY", "QUILLON BOOKS"];
    const file = (late: number, wording: string) => ({
      account: "Giro",
      rows: shops.map((shop, at) => row(1 + at * 4 + late, -100 - at, `${wording}${shop}`)),
    });
    expectInEitherOrder(file(0, "POS PURCHASE "), file(1, ""), [100, 101, 102]);
  });

  it("are not made of two shops' charges that happen to be equal", () => {
    const [a, b] = [row(1, -500, "MARLOWE GROCER"), row(1, -500, "OSTLER BAKERY")];
    expectInEitherOrder({ rows: [a], account: "Visa" }, { rows: [b], account: "Visa" }, [500, 500]);
  });
});

describe("one account in two formats", () => {
  const asOfx = (rows: BankRow[]): File => ({ rows, layout: "ofx", label: "Account ending 4821" });

  it("recognises rows that are dated and worded differently", () => {
    const csv = [
      row(1, -2000, "WHOLEFDS MKT 10847 SEATTLE WA"),
      coffee(3),
      row(4, -700, "Check 101"),
      row(6, -900, "LYFT *RIDE SAT"),
    ];
    const ofx = [
      row(2, -2000, "WHOLEFDS MKT 10847"),
      coffee(4),
      row(4, -700, "Draft"),
      row(8, -900, "LYFT"),
      coffee(9),
    ];
    expectInEitherOrder({ rows: csv }, asOfx(ofx), [450, 450, 700, 900, 2000]);
  });

  it("does not take the next day's coffee for the last one", () => {
    expectInEitherOrder({ rows: [1, 2, 3].map(coffee) }, asOfx([3, 4, 5].map(coffee)), Array(5).fill(450));
  });

  it("keeps a subscription that two different cards both pay", () => {
    const netflix = row(2, -1549, "NETFLIX.COM");
    const one = [row(1, -100, "Kiosk"), netflix, row(3, -200, "Deli")];
    const other = [row(1, -300, "Taxi"), netflix, row(3, -400, "Cinema")];
    expectInEitherOrder({ rows: one }, asOfx(other), [100, 200, 300, 400, 1549, 1549]);
  });
});

describe("pending rows", () => {
  const dinner = row(1, -4000, "TST* JOES PIZZA", { isPending: true });

  it("become the posted row, tip included", () => {
    expectInEitherOrder(
      { rows: [dinner] },
      { rows: [row(3, -4800, "TST* JOES PIZZA - BROOKLYN NY")] },
      [4800],
    );
  });

  it.each([
    ["SHELL OIL 1234", -100, -3510],
    ["SHELL OIL 1234", -10000, -3510],
    ["HOTEL ALMA", -50000, -43120],
    ["IC* INSTACART", -9135, -8410],
  ])("that only hold a sum at %s give way to the charge", (description, held, charged) => {
    const hold = row(1, held, description, { isPending: true });
    expectInEitherOrder({ rows: [hold] }, { rows: [row(3, charged, description)] }, [-charged]);
  });

  it("are not taken for a shop's smaller charge", () => {
    const order = row(1, -4000, "TARGET 0042", { isPending: true });
    expectInEitherOrder({ rows: [order] }, { rows: [row(2, -900, "TARGET 0042")] }, [900, 4000]);
  });

  it("are not taken for another shop's charge, or an earlier one", () => {
    expectInEitherOrder(
      { rows: [dinner] },
      { rows: [row(0, -4000, "TST* JOES PIZZA"), row(2, -4000, "SHELL")] },
      [4000, 4000, 4000],
    );
  });

  it("go when the account's file runs well past them with no trace of them", () => {
    const account = "Visa";
    expectInEitherOrder({ rows: [dinner], account }, { rows: [coffee(0), coffee(20)], account }, [450, 450]);
  });

  it("stay when that file is not known to be of their account", () => {
    expectInEitherOrder({ rows: [dinner] }, { rows: [coffee(0), coffee(20)] }, [450, 450, 4000]);
  });

  it.each([{}, { isUndated: true }])("under a stock text become the charge of their sum: %o", (more) => {
    const hold = row(4, -5890, "RESERVED AMOUNT", { isPending: true, ...more });
    const later = [coffee(2), row(5, -5890, "OSTLER SHOES"), row(6, -700, "KIOSK")];
    expectInEitherOrder({ rows: [coffee(2), hold] }, { rows: later }, [450, 700, 5890]);
  });

  it("go at once when a later file marks them as reverted", () => {
    const later = { rows: [coffee(0), coffee(2)], voided: [{ ...dinner, isPending: false }] };
    expectInEitherOrder({ rows: [coffee(0), dinner] }, later, [450, 450]);
  });

  it("stay when the reverted row is a first try", () => {
    const file = { rows: [coffee(0), dinner], voided: [{ ...dinner, isPending: false }] };
    expectInEitherOrder(file, file, [450, 4000]);
  });
});

it("stores each row once, whatever the order, overlap, format and repetition of the files", () => {
  const shop = fc.constantFrom("SQ *BLUE BOTTLE", "LYFT *RIDE", "TARGET 0042");
  const history = fc.array(fc.tuple(fc.nat(20), fc.constantFrom(-450, -900, 450), shop), {
    minLength: 1,
    maxLength: 40,
  });
  const exports = fc.array(
    fc.record({ from: fc.nat(20), days: fc.nat(20), layout: fc.constantFrom("csv", "ofx") }),
    { maxLength: 6 },
  );

  const property = fc.property(history, exports, (happened, periods) => {
    const covers = ({ from, days }: (typeof periods)[number], day: number) =>
      day >= from && day <= from + days;
    const files = periods.map((period) => ({
      ...period,
      account: "Visa",
      rows: happened.filter(([day]) => covers(period, day)).map((facts) => row(...facts)),
    }));
    const exported = happened.filter(([day]) => periods.some((period) => covers(period, day)));
    expect(storedAfter(...files.filter(({ rows }) => rows.length > 0))).toEqual(
      exported.map(([, minor]) => -minor).sort((a, b) => a - b),
    );
  });
  fc.assert(property, { seed: 20260302, numRuns: 500 });
});

describe("a row that the next export has dropped", () => {
  const grocer = row(1, -1000, "MARLOWE GROCER");
  const meal = (day: number, minor: number, isPending = false) =>
    row(day, -minor, "OSTLER DINER", { isPending });
  const visa = (...rows: BankRow[]): File => ({ account: "Visa", rows });

  it("is the row that took its place", () => {
    const [a, b] = [visa(grocer, meal(3, 4000)), visa(grocer, meal(5, 4000))];
    expect(storedAfter(a, b)).toEqual([1000, 4000]);
    expect(storedAfter(b, a)).toEqual([1000, 4000]);
  });

  it("may be posted for less, if it was marked as pending", () => {
    expectInEitherOrder(visa(grocer, meal(3, 4000, true)), visa(grocer, meal(5, 3100)), [1000, 3100]);
    expectInEitherOrder(visa(grocer, meal(3, 4000)), visa(grocer, meal(5, 3100)), [1000, 3100, 4000]);
  });

  it("is not one that the export still lists, or that is from before it", () => {
    const first = visa(grocer, meal(3, 4000));
    expectInEitherOrder(first, visa(grocer, meal(3, 4000), meal(5, 4000)), [1000, 4000, 4000]);
    expectInEitherOrder(visa(meal(3, 4000), coffee(3)), visa(coffee(3), meal(5, 4000)), [450, 4000, 4000]);
  });

  it("is not a sum that is paid again and again", () => {
    const [a, b] = [visa(coffee(1), coffee(3)), visa(coffee(1), coffee(5))];
    expectInEitherOrder(a, b, [450, 450, 450]);
  });

  it("is not one that an export cut by posting day leaves out", () => {
    const hotel = row(2, -20000, "HOTEL ALDER");
    const [first, next] = [visa(grocer, meal(3, 4000), coffee(4)), visa(hotel, coffee(4), meal(5, 4500))];
    expectInEitherOrder(first, next, [450, 1000, 4000, 4500, 20000]);
    const posted = { ...meal(3, 4000), otherDate: meal(4, 4000).date };
    expectInEitherOrder(visa(grocer, posted), visa(grocer, meal(5, 4500)), [1000, 4000, 4500]);
  });

  it("may come before the first row that both list, if it was marked as pending", () => {
    const [first, next] = [visa(meal(3, 4000, true), coffee(4)), visa(grocer, coffee(4), meal(5, 3100))];
    expectInEitherOrder(first, next, [450, 1000, 3100]);
  });

  it("may be a pump's token sum", () => {
    const [token, fuel] = [row(2, -100, "SHELL OIL 5744"), row(4, -3500, "SHELL OIL 5744")];
    const stored = storedAfter(visa(grocer, fuel, meal(5, 4800)), visa(grocer, token, meal(3, 4000)));
    expect(stored).toEqual([1000, 3500, 4800]);
  });

  it("is not one of what may be another card", () => {
    const [a, b] = [{ rows: [grocer, meal(3, 4000)] }, { rows: [grocer, meal(5, 4000)] }];
    expect(storedAfter(a, b).filter((minor) => minor === 4000)).toHaveLength(2);
  });
});
