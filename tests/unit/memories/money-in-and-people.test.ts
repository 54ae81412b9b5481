import { describe, expect, test } from "vitest";
import { formBuiltIn } from "@/lib/features/memories/form/built-in";
import { charge, type Entry, outcome, run } from "./entries";

function cases(title: string, table: [string, Entry[], string][]) {
  describe(title, () => {
    test.each(table)("%s", (_, entries, expected) => expect(outcome(entries)).toBe(expected));
  });
}

const formed = (entry: Entry) =>
  run([entry]).memories.map((memory) => ({ merchant: memory.merchant.name, ...formBuiltIn(memory) }))[0];
const onCard = { accountName: "Visa" };

// biome-ignore format: a table
cases("money in from a shop", [
  ["a refund five months on", [charge(1, 145000, "PELICAN TOURS"), charge(160, -145000, "PELICAN TOURS")], "145000 charge, -145000 charge"],
  ["a part of it", [charge(1, 145000, "PELICAN TOURS"), charge(160, -120000, "PELICAN TOURS")], "145000 charge, -120000 charge"],
  ["not more than was ever paid", [charge(1, 45000, "PELICAN TOURS"), charge(160, -145000, "PELICAN TOURS")], "45000 charge"],
  ["pay by bank transfer", [charge(1, 900, "TARGET 0012"), charge(9, -64000, "TARGET DES:EDI PYMNTS ID:77")], "900 charge"],
  ["pay that is less than a purchase", [charge(1, 90000, "BEST BUY 0012"), charge(9, -64000, "BEST BUY CO ID:4410 CCD")], "90000 charge"],
  ["pay from head office", [charge(9, -64000, "KROGER CORP")], ""],
  ["pay every fortnight", [charge(1, -41250, "ALDI"), charge(15, -43810, "ALDI")], ""],
  ["two returns on a card, a fortnight apart", [charge(1, -14000, "IKEA", onCard), charge(15, -12000, "IKEA", onCard)], "-12000 charge, -14000 charge"],
  ["a bill paid back the way that it came", [charge(1, 12000, "COMCAST DES:CABLE ID:77"), charge(20, -4000, "COMCAST DES:CABLE ID:77")], "12000 charge, -4000 charge"],
  ["an insurer's payout", [charge(1, -21200, "TRUPANION CLAIM PAYMENT")], "-21200 charge"],
  ["not a claim for expenses", [charge(1, -21200, "QUILLON PAYROLL EXPENSE CLAIM")], ""],
  ["a statement credit", [charge(1, -5000, "STATEMENT CREDIT")], "-5000 charge"],
  ["a card's yearly travel credit", [charge(1, -30000, "TRAVEL CREDIT $300/YEAR", { bankLabel: "Adjustment" })], "-30000 charge"],
  ["cash back on a card's bill", [charge(1, -2500, "CASH BACK REWARD", onCard)], "-2500 charge"],
  ["not cash back paid into the bank", [charge(1, -2500, "CASH BACK REWARD")], ""],
  ["not a card's payment", [charge(1, -50000, "PAYMENT RECEIVED ACH CREDIT", onCard)], ""],
  ["a car loan from a card's issuer", [charge(1, 41200, "CHASE AUTO DES:DIRECTPAY")], "41200 charge"],
  ["not that card's automatic payment", [charge(1, 41200, "CAPITAL ONE AUTO PAY")], ""],
]);

test("a statement credit is worded as one, and lowers what it is for", () => {
  expect(formed(charge(1, -30000, "ANNUAL TRAVEL CREDIT", onCard))).toMatchObject({
    description: "Credit on the statement",
    category: "travel",
  });
});

const venmo = { accountName: "Venmo", payee: "Noor Haddad", note: "piano lesson" };
const lesson = () => charge(1, 3500, "Noor Haddad piano lesson", venmo);

// biome-ignore format: a table
cases("a wallet's row and the bank's", [
  ...["VENMO            PAYMENT    1047700112233   WEB ID: 5264681992", "ACH DEBIT VENMO DES:PAYMENT INDN:ROBIN ASH", "Withdrawal ACH Venmo", "VENMO *Noor Haddad Visa Direct NY"].map(
    (text): [string, Entry[], string] => [text, [lesson(), charge(3, 3500, text)], "3500 charge"]),
  ["the shop's name on both", [charge(1, 3500, "Marlowe Tea", { accountName: "PayPal" }), charge(2, 3500, "MARLOWE TEA")], "3500 charge"],
  ["in Chinese", [charge(1, 3500, "山茶书店", { accountName: "Alipay" }), charge(1, 3500, "快捷支付 支付宝-消费")], "3500 charge"],
  ["money added to the balance", [charge(1, -9000, "Add funds", { accountName: "Cash App", bankLabel: "Transfer" }), charge(2, 9000, "CASH APP*ADD CASH")], ""],
  ["not another wallet's", [lesson(), charge(2, 3500, "PAYPAL INST XFER")], "3500 charge, 3500 charge"],
  ["not a well-known shop's", [charge(1, 999, "Marlowe Tea", { accountName: "PayPal" }), charge(2, 999, "PAYPAL *SPOTIFY")], "999 charge, 999 charge"],
  ["not the second of two", [lesson(), charge(2, 3500, "VENMO PAYMENT"), charge(3, 3500, "VENMO PAYMENT")], "3500 charge, 3500 charge"],
]);

test("payee and note stay apart", () => {
  expect(formed(lesson())).toMatchObject({
    merchant: "Noor Haddad",
    description: "Piano lesson, paid to Noor Haddad",
  });
  const noted = (note: string) =>
    formed(charge(1, 3500, `Noor Haddad ${note}`, { ...venmo, note }))?.merchant;
  expect(["uber home", "transfer to savings", "credit card payment"].map(noted)).toEqual(
    Array(3).fill("Noor Haddad"),
  );
});

test.each([
  ["Online Banking transfer to OKAFOR, NINA Confirmation# 4410 rent", "Nina Okafor"],
  ["Online Banking transfer to OKAFOR, NINA rent", "Nina Okafor"],
  ["ONLINE TRANSFER TO NINA OKAFOR REF #IB0X44", "Nina Okafor"],
  ["Transfer to Nina Okafor for the boiler", "Nina Okafor"],
  ["Zelle payment to Nina Okafor 20417733", "Nina Okafor"],
  ["Überweisung an Nina Okafor", "Nina Okafor"],
])("%s counts until the name is said to be the household's", (text, name) => {
  const sent = charge(1, 90000, text);
  expect(sent.merchant.name).toBe(name);
  expect(outcome([sent])).toBe("90000 charge");
  expect(outcome([sent], { household: new Set(["nina okafor"]) })).toBe("");
});

test.each([
  "Transfer to Everyday Saver",
  "ONLINE TRANSFER TO OKAFOR N EVERYDAY CHECKING XXXXXX4410",
  "Transfer to High Yield 4410",
  "Online transfer to Oakview Apartments",
  "Überweisung Holzbau Meier GmbH",
  "NINA OKAFOR DENVER CO",
  "Nina Okafor",
])("nobody is asked about for %s", (text) => expect(charge(1, 90000, text).personKey).toBeNull());

test("a wire's fields are no person, but its beneficiary may be", () => {
  const personOf = (text: string) =>
    run([charge(1, 90000, `WIRE TYPE:WIRE OUT DATE:260312 ${text}`)]).memories[0].charge.personKey;
  expect(["TRN:77", "BNF:ALDER TITLE LLC ID:4", "BNF:NINA OKAFOR ID:4"].map(personOf)).toEqual([
    null,
    null,
    "nina okafor",
  ]);
});

const twoDays = "amount,description,post date,transaction date";
const held = { isPending: true };

// biome-ignore format: a table
cases("rows whose account does not say what it is", [
  ["pay on three Fridays, each less than a purchase", [charge(1, 90000, "IKEA"), charge(6, -41000, "IKEA"), charge(20, -42000, "IKEA"), charge(34, -40500, "IKEA")], "90000 charge"],
  ["two returns a week apart", [charge(1, 90000, "IKEA"), charge(6, -21000, "IKEA"), charge(13, -12000, "IKEA")], "90000 charge, -12000 charge, -21000 charge"],
  ["even pay, all of it less than a purchase", [charge(1, 150000, "IKEA"), charge(6, -41000, "IKEA"), charge(20, -42000, "IKEA"), charge(34, -40500, "IKEA")], "150000 charge"],
  ["three weekly returns that the purchase covers", [charge(1, 90000, "IKEA"), charge(9, -21000, "IKEA"), charge(16, -12000, "IKEA"), charge(23, -15000, "IKEA")], "90000 charge, -12000 charge, -15000 charge, -21000 charge"],
  ["rewards in a card's columns", [charge(1, -2500, "REWARDS REDEMPTION", { layout: "amount,card member,date,description" })], "-2500 charge"],
  ["rewards in an issuer's columns", [charge(1, -2500, "REWARDS REDEMPTION", { layout: `category,${twoDays}` })], "-2500 charge"],
  ["not beside a balance", [charge(1, -2500, "REWARDS REDEMPTION", { layout: `balance,category,${twoDays}` })], ""],
  ["not on what is called a bank account", [charge(1, -2500, "REWARDS REDEMPTION", { layout: `category,${twoDays}`, accountName: "Checking" })], ""],
  ["not pay or interest in a file with two dates", [charge(1, -45000, "HALDEN WIDGETS", { layout: twoDays }), charge(9, -120, "INTEREST CREDIT", { layout: twoDays })], ""],
  ["a credit for a kind of spending", [charge(1, -1000, "DINING CREDIT")], "-1000 charge"],
  ["not money from a credit union", [charge(1, -1000, "TRAVEL CREDIT UNION DEPOSIT")], ""],
  ["a wallet's short name", [charge(1, 1900, "Quillon Games", { accountName: "PayPal" }), charge(3, 1900, "PYPL*QLNGMS")], "1900 charge"],
  ["a hotel's hold, billed two weeks on", [charge(1, 50000, "HOTEL ALDER", held), charge(15, 41260, "HOTEL ALDER")], "41260 charge"],
  ["a car's price and deposit, billed two weeks on", [charge(1, 41840, "HERTZ", held), charge(15, 21840, "HERTZ")], "21840 charge"],
  ["not a round fare and a bag weeks on", [charge(1, 34900, "DELTA AIR LINES", held), charge(22, 3500, "DELTA AIR LINES")], "34900 charge, 3500 charge"],
  ["not a hold that is still listed beside a lower charge", [charge(1, 5120, "QUILLON BOOKS", held), charge(3, 5088, "QUILLON BOOKS")], "5120 charge, 5088 charge"],
  ["points paid out", [charge(1, -2500, "POINTS REDEEMED 4471")], "-2500 charge"],
  ["not a fare and the next trip's", [charge(1, 21840, "DELTA AIR LINES", held), charge(15, 41260, "DELTA AIR LINES")], "41260 charge, 21840 charge"],
]);
