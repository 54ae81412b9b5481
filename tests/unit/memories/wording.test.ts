import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formBuiltIn } from "@/lib/features/memories/form/built-in";
import { checkWording } from "@/lib/features/memories/form/prompt";
import { charge, type Entry, item, receipt, run } from "./entries";

const formed = (entry: Entry) => run([entry]).memories.map(formBuiltIn)[0];
const bought = (merchant: string, ...names: string[]) =>
  receipt(1, 5000, merchant, { items: names.map((name) => item(name)) });

test.each([
  [charge(1, 450, "SQ *BLUE BOTTLE"), "Coffee at Blue Bottle", "coffee"],
  [charge(1, 450, "HERON COFFEE 0012"), "Purchase at Heron Coffee", "coffee"],
  [charge(1, 450, "AMZN Mktp US*2K81Z0QX4"), "Purchase from Amazon", "shopping"],
  [charge(1, 450, "DD *DOORDASH THAI BASIL"), "Thai Basil order through DoorDash", "dining"],
  [charge(1, 450, "QUILLON", { bankLabel: "Sale · Groceries" }), "Payment to Quillon", "groceries"],
  [charge(1, 450, "PAYPAL INST XFER"), "Payment through PayPal", "other"],
  [charge(1, 450, "ATM WITHDRAWAL 0012"), "Cash from ATM", "cash"],
  [charge(1, 450, "FOREIGN TRANSACTION FEE WOLT"), "Foreign transaction fee on the account", "fees"],
  [charge(1, 450, "coffee"), "Payment for coffee", "coffee"],
  [charge(1, 450, "CHECK 1042"), "Payment by check", "other"],
  [charge(1, 450, "DOORDASH*CROWN FRIEDSAN FRANCIS"), "Crown Fried order through DoorDash", "dining"],
  [charge(1, 450, "CITY OF TULSA OK"), "Payment to City of Tulsa", "other"],
  [charge(1, -450, "REFUND CITY OF DENVER"), "Refund from City of Denver", "other"],
  [
    charge(1, 450, "WIRE TYPE:WIRE OUT DATE:260312 TRN:77 BNF:QUILLON LLC ID:4411"),
    "Payment to Quillon",
    "other",
  ],
  [charge(1, 450, "WIRE TYPE:WIRE OUT DATE:260312 TRN:77"), "Payment by wire transfer", "other"],
  [charge(1, 450, "VENMO PAYMENT 1047700112 WEB ID: 5264681992"), "Payment through Venmo", "other"],
  [charge(1, 450, "ANNUAL MEMBERSHIP FEE"), "Annual Membership Fee on the account", "fees"],
  [charge(1, 450, "ROVER.COM* PET SVCS"), "Purchase at Rover", "pets"],
  [charge(1, 450, "POS01SEP QUILLON"), "Payment to Quillon", "other"],
  [charge(1, 450, "Bonifico a Condominio Verdi"), "Payment to Condominio Verdi", "housing"],
  [bought("Osteria Lupa", "Cacio e pepe", "Branzino"), "Cacio e pepe and Branzino at Osteria Lupa", "dining"],
  [bought("Powell's", "The Overstory"), "The Overstory from Powell's", "books"],
  [charge(1, -450, "AMZN Mktp US"), "Refund from Amazon", "shopping"],
  [
    bought(
      "Amazon.com",
      "FORIO Brushed Nickel Bathroom Faucet 3 Hole, 8 Inch Widespread",
      "Pop Up Sink Drain with Overflow",
    ),
    "Bathroom faucet and sink drain from Amazon",
    "home",
  ],
  [
    bought("The Home Depot", "DEWALT 20V MAX Cordless Drill (Tool Only)"),
    "DEWALT 20V MAX cordless drill from Home Depot",
    "home",
  ],
  [
    bought("Joe's Pizza", "Margherita", "Garlic Knots", "Soda"),
    "Margherita and more at Joe's Pizza",
    "dining",
  ],
  [bought("Lyft", "Standard ride"), "Standard ride with Lyft", "transport"],
  [bought("Spotify", "Spotify Premium"), "Payment for Spotify Premium", "subscriptions"],
])("%#: $1", (entry, description, category) => {
  expect(formed(entry)).toMatchObject({ description, category });
});

test("each part of a split order tells of its own items", () => {
  const items = [item("Desk lamp", "60.00"), item("Dog food", "25.00"), item("Running shoes", "40.00")];
  const records = [
    receipt(1, 13500, "Amazon", { items }),
    charge(2, 6480, "AMZN Mktp"),
    charge(3, 2700, "AMZN Mktp"),
  ];
  expect(run(records).memories.map(formBuiltIn)).toMatchObject([
    { description: "Desk lamp from Amazon" },
    { description: "Dog food from Amazon", category: "pets" },
    { description: "Running shoes from Amazon" },
  ]);
});

test("any charge or receipt reads as three to eight words", () => {
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.lorem({ maxCount: 30 }));
  const entry = fc.oneof(
    text.map((descriptor) => charge(1, 450, descriptor)),
    fc.tuple(text, fc.array(text, { maxLength: 4 })).map(([merchant, names]) => bought(merchant, ...names)),
  );
  fc.assert(
    fc.property(entry, (made) => {
      const words = formed(made)?.description.split(" ").length ?? 3;
      return words >= 3 && words <= 8;
    }),
    { seed: 4, numRuns: 1000 },
  );
});

describe("a model's wording", () => {
  const payment = {
    merchant: "Blue Bottle",
    isRefund: false,
    charge: { description: "SQ *BLUE BOTTLE", bankLabel: null },
    receipt: null,
  };
  const check = (description: string) =>
    checkWording({ description, category: "coffee" }, payment)?.description;

  test("is tidied", () => expect(check(" Blue Bottle\ncoffee. ")).toBe("Blue Bottle coffee"));

  test.each([
    "Blue Bottle",
    "A nice morning coffee",
    "Blue Bottle coffee for $99",
    "Blue Bottle coffee on the way to the office today",
  ])("is refused: %s", (description) => expect(check(description)).toBeUndefined());
});
