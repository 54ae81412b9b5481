import { expect, test } from "vitest";
import { addDays } from "@/lib/base/dates";
import type { FiledReading, OrderMail } from "@/lib/features/purchases/orders/members";
import { resolveOrders } from "@/lib/features/purchases/orders/resolve";

const item = (name: string, price: string) => ({
  name,
  price,
  quantity: 1,
  size: null,
  color: null,
  variant: null,
  notes: null,
});
const [lamp, rug, bulb] = [item("Desk Lamp", "40.00"), item("Wool Rug", "60.00"), item("Bulb", "5.00")];

const basket = [item("Apples", "3.00"), item("Oat Milk", "4.00"), item("Cheddar Cheese", "5.00")];

const ORDER: FiledReading = {
  kind: "purchase",
  merchant: "Fernhill",
  total: "100.00",
  paidFromCredit: null,
  currency: "USD",
  date: "2026-03-10",
  orderId: "FG-1",
  items: [lamp, rug],
  description: "",
  emailContext: "",
  processor: null,
  paidWith: null,
  otherNames: [],
  deliveryDate: null,
  isShipped: false,
  isUpdate: false,
  isUnpaid: false,
  isForwarded: false,
  payLater: false,
  stayFrom: null,
  stayUntil: null,
  confidence: 0.9,
  doubt: null,
};
const cancel = { kind: "cancellation", total: null, items: [] } satisfies Partial<FiledReading>;
const refund = { kind: "refund", total: "40.00", items: [] } satisfies Partial<FiledReading>;
const loose = { ...cancel, orderId: null, date: "2026-03-12" };
const other = { orderId: "FG-2", total: "5.00", items: [bulb] };
const unnumbered = { orderId: null, items: [] };
const final = { ...unnumbered, total: "91.20", earlierTotal: "100.00" };
const bill = { ...unnumbered, isUnpaid: true };

const permutations = <T>(list: T[]): T[][] =>
  list.length < 2
    ? [list]
    : list.flatMap((first, at) => permutations(list.toSpliced(at, 1)).map((rest) => [first, ...rest]));

function shown(members: OrderMail[]): string[] {
  return [...resolveOrders(members).values()]
    .filter(({ status }) => status !== "merged")
    .map(({ kind, status, amountMinor, items }) =>
      [status, kind, amountMinor, ...items.map(({ name }) => name)].join(" "),
    )
    .sort();
}

const BARE = "active purchase 10000";
const WHOLE = `${BARE} Desk Lamp Wool Rug`;
const DOUBTED = WHOLE.replace("active", "review");
const CANCELLED = WHOLE.replace("active", "cancelled");
const OTHER = "active purchase 500 Bulb";
const WITH_BULB = "active purchase 10500 Desk Lamp Wool Rug Bulb";

test.each<[string, Partial<FiledReading>[], string[]]>([
  ["an invoice after the confirmation", [{ items: [] }, { orderId: "fg 1" }], [WHOLE]],
  [
    "a final bill with no number, that names the confirmed sum",
    [unnumbered, final],
    ["active purchase 9120", "review purchase 10000"],
  ],
  [
    "not one that names another sum",
    [unnumbered, { ...final, earlierTotal: "95.00" }],
    [BARE, "active purchase 9120"],
  ],
  [
    "not next week's",
    [unnumbered, { ...final, date: addDays(ORDER.date, 7) }],
    [BARE, "active purchase 9120"],
  ],
  [
    "not one with another order's number",
    [{ items: [] }, { ...final, orderId: "FG-2" }],
    [BARE, "active purchase 9120"],
  ],
  [
    "two such orders and their bills",
    [unnumbered, unnumbered, final, { ...final, total: "88.00" }],
    ["active purchase 8800", "active purchase 9120", "review purchase 10000", "review purchase 10000"],
  ],
  [
    "only the nearer of two such orders",
    [unnumbered, unnumbered, final],
    [BARE, "active purchase 9120", "review purchase 10000"],
  ],
  [
    "an invoice that names a sum before its discount, then paid",
    [{ ...bill, earlierTotal: "120.00" }, unnumbered],
    [BARE],
  ],
  ["an invoice for one parcel", [{}, { total: "40.00", items: [lamp] }], [WHOLE]],
  ["a tip added later", [{}, { total: "105.00" }], ["active purchase 10500 Desk Lamp Wool Rug"]],
  ["an item added, with its own total", [{}, { total: "5.00", items: [bulb] }], [WITH_BULB]],
  [
    "the same, told twice",
    [{}, { total: "5.00", items: [bulb] }, { total: "5.00", items: [bulb], isUpdate: true }],
    [WITH_BULB],
  ],
  ["an item added, with the new total", [{}, { total: "105.00", items: [bulb] }], [WITH_BULB]],
  [
    "an order changed to less",
    [{}, { total: "60.00", items: [rug], isUpdate: true }],
    ["active purchase 6000 Wool Rug"],
  ],
  ["an unsure mail beside a sure one", [{ total: "999.00", confidence: 0.5 }, {}], [WHOLE]],
  ["a cancellation", [{}, {}, cancel], ["cancelled purchase 10000 Desk Lamp Wool Rug"]],
  [
    "one item cancelled, told twice",
    [{}, { ...cancel, items: [lamp] }, { ...cancel, items: [lamp] }],
    ["active purchase 6000 Wool Rug"],
  ],
  [
    "a cancelled item takes its tax with it, and leaves the shipping",
    [
      { total: "113.00", fees: "5.00" },
      { ...cancel, items: [lamp] },
    ],
    ["active purchase 6980 Wool Rug"],
  ],
  [
    "a cancelled item takes its share of a discount",
    [{ total: "90.00" }, { ...cancel, items: [lamp] }],
    ["active purchase 5400 Wool Rug"],
  ],
  [
    "one of three units cancelled",
    [
      { total: "120.00", items: [{ ...lamp, quantity: 3 }] },
      { ...cancel, items: [lamp] },
    ],
    ["active purchase 8000 Desk Lamp"],
  ],
  [
    "several units cancelled by name alone",
    [
      { total: "120.00", items: [{ ...lamp, quantity: 3 }] },
      { ...cancel, items: [{ ...lamp, price: null }] },
    ],
    ["cancelled purchase 12000 Desk Lamp"],
  ],
  [
    "a final bill below an estimate",
    [{ isEstimate: true }, { total: "60.00", items: [rug] }],
    ["active purchase 6000 Wool Rug"],
  ],
  [
    "one parcel of an estimate",
    [
      { isEstimate: true, isShipped: true },
      { total: "60.00", items: [rug] },
    ],
    [WHOLE],
  ],
  [
    "a final bill after weighing",
    [{}, { total: "97.00", items: [lamp, { ...rug, price: "57.00" }] }],
    ["active purchase 9700 Desk Lamp Wool Rug"],
  ],
  [
    "a new total, and what was dropped",
    [{}, { total: "60.00", items: [lamp], isUpdate: true }],
    ["active purchase 6000 Wool Rug"],
  ],
  [
    "a shorter receipt for groceries",
    [
      { total: "12.00", items: basket, isShipped: true },
      { total: "7.00", items: basket.slice(0, 2) },
    ],
    ["active purchase 700 Apples Oat Milk"],
  ],
  ["an unknown item cancelled", [{}, { ...cancel, isPartial: true, items: [bulb] }], [DOUBTED]],
  ["no number, but the sum", [{}, other, { ...loose, total: "100.00" }], [OTHER, CANCELLED]],
  [
    "no number, but one item",
    [{}, other, { ...loose, items: [lamp] }],
    [OTHER, "active purchase 6000 Wool Rug"],
  ],
  [
    "no number, and an item in a sentence",
    [{}, other, { ...loose, mentions: ["We cancelled your bulb."] }],
    [WHOLE, "cancelled purchase 500 Bulb"],
  ],
  [
    "no number, and an order called by one item",
    [{}, { ...loose, mentions: ["Your order of Desk Lamp"] }],
    [DOUBTED],
  ],
  [
    "no number, and one item dropped in a sentence, twice",
    [{}, ...[1, 2].map(() => ({ ...loose, isPartial: true, mentions: ["Sold out: Desk Lamp"] }))],
    ["active purchase 6000 Wool Rug"],
  ],
  ["no number and nothing named", [{}, loose], [DOUBTED]],
  ["no number and nothing named, weeks later", [{}, { ...loose, date: "2026-04-20" }], [WHOLE]],
  [
    "no number, and twin orders",
    [{}, { orderId: "FG-2" }, { ...loose, total: "100.00" }],
    [DOUBTED, DOUBTED],
  ],
  [
    "no number, after a notice with one",
    [{}, { orderId: "FG-2" }, cancel, { ...loose, total: "100.00" }],
    [WHOLE, CANCELLED],
  ],
  [
    "no number, then ordered again",
    [{}, { ...loose, total: "100.00" }, { orderId: "FG-2", date: "2026-03-12" }],
    [WHOLE, CANCELLED],
  ],
  ["no number, and another shop", [{}, { ...loose, total: "100.00", merchant: "Quarry Books" }], [WHOLE]],
  ["no number, and other goods", [{}, { ...loose, items: [bulb] }], [WHOLE]],
  ["no number, and forged", [{}, { ...loose, total: "100.00", confidence: 0.3 }], [WHOLE]],
  [
    "no number on a cancellation or its refund",
    [{}, { ...loose, total: "100.00" }, { ...loose, ...refund, total: "100.00" }],
    [WHOLE, "active refund 10000"],
  ],
  ["no date", [{ isUndated: true }], [DOUBTED]],
  ["a saved page of a dated order", [{}, { isUndated: true, date: "2026-12-01" }], [WHOLE]],
  ["a forged cancellation", [{}, { ...cancel, confidence: 0.3 }], [WHOLE]],
  ["a cancellation with no order", [cancel], []],
  [
    "a cancellation and its refund",
    [{}, cancel, { ...refund, total: "100.00" }],
    [WHOLE, "active refund 10000"],
  ],
  ["a refund told twice", [refund, { ...refund, date: "2026-03-14" }], ["active refund 4000"]],
  [
    "a refund in two parts",
    [refund, { ...refund, total: "60.00" }],
    ["active refund 4000", "active refund 6000"],
  ],
  ["another shop's equal number", [{}, { merchant: "Quarry Books" }], [WHOLE, WHOLE]],
  ["a renewal under the same number", [{}, { date: "2026-04-10" }], [WHOLE, WHOLE]],
  [
    "a till's number on another day",
    [{ orderId: "101" }, { orderId: "101", date: "2026-03-17" }],
    [WHOLE, WHOLE],
  ],
  [
    "an extra bought later under the same number",
    [{}, { total: "5.00", items: [], date: "2026-03-17" }],
    [WHOLE, "active purchase 500"],
  ],
  ["an invoice weeks after a shipped order", [{ isShipped: true }, { date: "2026-04-20" }], [WHOLE]],
  ["two equal coffees", [unnumbered, unnumbered], [BARE, BARE]],
  ["a receipt and its forward", [unnumbered, { ...unnumbered, isForwarded: true }], [BARE]],
  [
    "a bill, its payment and the next bill",
    [bill, { ...unnumbered, date: "2026-03-25" }, { ...bill, date: "2026-04-10" }],
    [BARE, BARE],
  ],
])("%s, in any order of arrival", (_, mails, expected) => {
  const sent = mails.map((mail, index) => ({
    reading: { ...ORDER, ...mail },
    edits: {},
    position: String(index),
  }));
  for (const arrived of permutations(sent)) {
    expect(shown(arrived.map((member, index) => ({ ...member, id: String(index) })))).toEqual(expected);
  }
});
