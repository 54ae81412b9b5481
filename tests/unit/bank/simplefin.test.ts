import { expect, it } from "vitest";
import { healthOf } from "@/lib/features/bank/sync/health";
import { readSetupToken, readSimpleFin } from "@/lib/readers/statement/simplefin";

const seconds = (instant: string) => Date.parse(instant) / 1000;
const account = (fields: object = {}) => ({
  org: { name: "Maple Bank" },
  id: "a",
  name: "Visa",
  currency: "USD",
  ...fields,
});
const read = (reply: object, timeZone = "UTC") =>
  readSimpleFin(JSON.stringify(reply), { timeZone, today: "2026-03-20" });
const readRows = (transactions: object[], timeZone?: string) =>
  read({ accounts: [account({ transactions })] }, timeZone).accounts[0];

it("keeps a bare day in any time zone, and gives a moment the user's day", () => {
  const rows = ["2026-03-10T00:00:00Z", "2026-03-10T12:00:00Z", "2026-03-10T02:15:00Z"].map((instant) => ({
    id: instant,
    posted: seconds(instant),
    amount: "-1",
  }));
  const daysIn = (timeZone: string) => readRows(rows, timeZone).rows.map(({ date }) => date.slice(8));
  expect(daysIn("America/Los_Angeles")).toEqual(["10", "10", "09"]);
  expect(daysIn("Pacific/Auckland")).toEqual(["10", "10", "10"]);
});

it("reads amounts exactly, takes a row that is not posted for a hold, and sets aside what it cannot read", () => {
  const [bought, posted] = [seconds("2026-03-09T12:00Z"), seconds("2026-03-11T12:00Z")];
  const { rows, skipped } = readRows([
    {
      id: "1",
      posted,
      transacted_at: bought,
      amount: "-1234.56",
      description: "SHOP\u0000 A",
      payee: "Shop",
    },
    { id: 2, posted: 0, amount: "-.5", description: null, payee: "Kiosk" },
    { id: "3", posted, amount: "1,234.56" },
  ]);
  expect(rows).toMatchObject([
    {
      date: "2026-03-09",
      otherDate: "2026-03-11",
      amountMinor: -123456,
      description: "SHOP A",
      isPending: false,
    },
    { date: "2026-03-20", isUndated: true, amountMinor: -50, description: "Kiosk", isPending: true },
  ]);
  expect(skipped).toMatchObject([{ line: 3, isUnreadable: true }]);
});

it.each([
  ["Visa (4417)", "Account ending 4417"],
  ["Checking ...0932", "Account ending 0932"],
  ["Savings (2019)", "Account ending 2019"],
  ["Holiday 2027", null],
  ["Checking 360", null],
])("finds the number in %s", (name, label) => {
  expect(read({ accounts: [account({ name })] }).accounts[0].label).toBe(label);
});

it("lays an error to the accounts that it names, in either version, and doubts all when it names none", () => {
  const healths = (reply: object) => {
    const listing = read(reply);
    return listing.accounts.map((each) => healthOf(each, [listing], []));
  };
  const accounts = [account(), account({ org: { name: "Harbor CU" } })];
  expect(healths({ accounts, errors: ["Harbor CU needs a new sign-in."] })).toEqual(["ok", "failed"]);
  expect(healths({ accounts, errors: ["Something went wrong."] })).toEqual(["doubtful", "doubtful"]);
  expect(healths({ accounts, errors: ["Date range exceeds recommended range of 45 days."] })).toEqual([
    "ok",
    "ok",
  ]);

  const linked = ["c1", "c2"].map((conn_id) => account({ org: undefined, conn_id, id: `in-${conn_id}` }));
  const failing = (about: object) =>
    healths({ accounts: linked, errlist: [{ code: "con.auth", msg: "No.", ...about }] });
  expect(failing({ conn_id: "c2" })).toEqual(["ok", "failed"]);
  expect(failing({ account_id: "in-c1" })).toEqual(["failed", "ok"]);
});

it("refuses a reply or a token that is something else, and takes a wrapped token", () => {
  expect(() => readSimpleFin("<html>", { timeZone: "UTC", today: "2026-03-20" })).toThrow(
    /could not be read/,
  );
  expect(() => readSetupToken("hello there")).toThrow(/not a SimpleFIN setup token/);
  expect(readSetupToken(btoa("https://bridge.example/claim/1").replace(/.{10}/g, "$&\n")).pathname).toBe(
    "/claim/1",
  );
});
