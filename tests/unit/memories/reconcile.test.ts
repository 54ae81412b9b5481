import { describe, expect, test } from "vitest";
import { charge, type Entry, item, on, outcome, receipt, run } from "./entries";

const AMAZON = "AMZN Mktp US*2K81Z0QX4";
const twoThings = { items: [item("Desk lamp", "60.00"), item("Kettle", "40.00")] };
const APPLE = "APPLE.COM/BILL 866-712-7753 CA";
const AFTERPAY = "AFTERPAY 185-52896014 CA";
const pending = { isPending: true };
const refund = { kind: "refund" } as const;
const paypal = { processor: "PayPal" };
const prepaid = { stayFrom: on(100), stayUntil: on(103) };
const stay = { ...prepaid, payLater: true };

function cases(title: string, table: [string, Entry[], string][]) {
  describe(title, () => {
    test.each(table)("%s", (_, entries, expected) => expect(outcome(entries)).toBe(expected));
  });
}

// biome-ignore format: a table
cases("a charge and its receipt", [
  ["a charge alone", [charge(1, 450, "SQ *BLUE BOTTLE")], "450 charge"],
  ["a receipt alone", [receipt(1, 450, "Blue Bottle")], "450 receipt"],
  ["both", [receipt(1, 450, "Blue Bottle Coffee"), charge(3, 450, "SQ *BLUE BOTTLE")], "450 exact"],
  ["seven days on", [receipt(1, 900, "Lyft"), charge(8, 900, "LYFT *RIDE")], "900 exact"],
  ["eight days on", [receipt(1, 900, "Lyft"), charge(9, 900, "LYFT *RIDE")], "900 charge, 900 receipt"],
  ["shipped goods, fourteen days on", [receipt(1, 900, "Amazon.com"), charge(15, 900, AMAZON)], "900 exact"],
  ["equal amounts at different merchants", [receipt(1, 2500, "Fernwood Books"), charge(1, 2500, "SHELL OIL 5744")], "2500 charge, 2500 receipt"],
  ["equal amounts at merchants that nobody knows", [receipt(1, 2500, "Marlowe"), charge(1, 2500, "QUILLON")], "2500 charge, 2500 receipt"],
  ["a gift card for another shop", [receipt(1, 2500, "Amazon", { items: [item("Starbucks gift card")] }), charge(1, 2500, "STARBUCKS 1123")], "2500 charge, 2500 receipt"],
  ["two coffees, one receipt", [receipt(1, 450, "Starbucks"), charge(1, 450, "STARBUCKS"), charge(1, 450, "STARBUCKS")], "450 charge, 450 exact"],
  ["two coffees, two receipts", [receipt(1, 450, "Starbucks"), receipt(1, 450, "Starbucks"), charge(1, 450, "STARBUCKS"), charge(1, 450, "STARBUCKS")], "450 exact, 450 exact"],
  ["two receipts, one charged so far", [receipt(1, 450, "Starbucks"), receipt(1, 450, "Starbucks"), charge(1, 450, "STARBUCKS")], "450 exact, 450 receipt"],
  ["an order number in place of a name", [receipt(1, 900, "Marlowe", { orderId: "ML-448812" }), charge(2, 900, "NORTHPAY ML448812")], "900 exact"],
  ["an unsure receipt alone", [receipt(1, 900, "Lyft", { status: "review" })], ""],
  ["an unsure receipt with its charge", [receipt(1, 900, "Lyft", { status: "review" }), charge(1, 900, "LYFT")], "900 exact"],
  ["a receipt with no total", [receipt(1, null, "Lyft"), charge(1, 900, "LYFT")], "900 likely"],
  ["part paid by gift card", [receipt(1, 5000, "Amazon", { ...twoThings, chargedMinor: 3000 }), charge(2, 3000, AMAZON)], "3000 exact"],
  ["all paid by gift card", [receipt(1, 5000, "Amazon", { chargedMinor: 0 }), charge(2, 1200, AMAZON)], "1200 charge, 0 receipt"],
  ["an app store's receipt, and the app's name", [receipt(1, 699, "Google Play"), charge(2, 699, "GOOGLE *Duolingo")], "699 exact"],
  ["a delivery service's receipt, and the shop's name", [receipt(1, 8000, "Instacart"), charge(2, 8000, "IC* COSTCO BY INSTACAR")], "8000 exact"],
  ["one charge for two receipts", [receipt(1, 299, "Apple"), receipt(2, 999, "Apple"), charge(3, 1298, "APPLE.COM/BILL")], "1298 bundle"],
]);

// biome-ignore format: a table
cases("tips", [
  ["at a restaurant", [receipt(1, 5000, "Marlowe", { processor: "Toast" }), charge(2, 6000, "TST* MARLOWE")], "6000 tip"],
  ["on a ride", [receipt(1, 1842, "Lyft"), charge(2, 2142, "LYFT *RIDE FRI")], "2142 tip"],
  ["charged apart from the fare", [receipt(1, 2400, "Uber"), charge(1, 2000, "UBER *TRIP"), charge(2, 400, "UBER *TRIP")], "2000 shipment, 400 shipment"],
  ["by the bank's category", [receipt(1, 5000, "Marlowe"), charge(2, 6000, "MARLOWE", { bankLabel: "Sale · Food & Drink" })], "6000 tip"],
  ["perhaps, at an unknown kind of business", [receipt(1, 5000, "Marlowe"), charge(2, 6000, "MARLOWE")], "6000 charge, waits"],
  ["not at a shop", [receipt(1, 5000, "Target"), charge(2, 6000, "TARGET 0012")], "6000 charge, 5000 receipt"],
  ["not above 30%", [receipt(1, 5000, "Joe's Pizza"), charge(2, 8000, "JOES PIZZA")], "8000 charge, 5000 receipt"],
  ["never downwards", [receipt(1, 5000, "Joe's Pizza"), charge(2, 4000, "JOES PIZZA")], "5000 receipt, 4000 charge"],
  ["an exact charge comes first", [receipt(1, 5000, "Joe's Pizza"), charge(1, 6000, "JOES PIZZA"), charge(4, 5000, "JOES PIZZA")], "6000 charge, 5000 exact"],
  ["two that could be", [receipt(1, 5000, "Joe's Pizza"), charge(3, 6000, "JOES PIZZA"), charge(4, 5900, "JOES PIZZA")], "6000 charge, 5900 charge, waits"],
]);

// biome-ignore format: a table
cases("shipments", [
  ["all charged", [receipt(1, 10800, "Amazon", twoThings), charge(2, 6480, AMAZON), charge(9, 4320, AMAZON), charge(5, 1999, AMAZON)], "6480 shipment, 4320 shipment, 1999 charge"],
  ["partly charged", [receipt(1, 10800, "Amazon", twoThings), charge(2, 6480, AMAZON)], "6480 shipment, 4320 remainder"],
  ["partly charged, beside another purchase", [receipt(1, 10800, "Amazon", twoThings), charge(2, 6480, AMAZON), charge(3, 799, AMAZON)], "6480 shipment, 4320 remainder, 799 charge"],
  ["partly charged, with no items listed", [receipt(1, 10000, "Marlowe", { isShipped: true }), charge(2, 3000, "MARLOWE")], "7000 remainder, 3000 shipment"],
  ["the last one late", [receipt(1, 10000, "Amazon", twoThings), charge(2, 6000, AMAZON), charge(25, 4000, AMAZON)], "6000 shipment, 4000 shipment"],
  ["equal halves", [receipt(1, 4000, "Amazon"), charge(2, 2000, AMAZON), charge(4, 2000, AMAZON)], "2000 shipment, 2000 shipment"],
  ["one thing is not sent in parts", [receipt(1, 10000, "Amazon", { items: [item("Desk", "100.00")] }), charge(2, 2300, AMAZON)], "10000 receipt, 2300 charge"],
  ["a charge that prices none of the items", [receipt(1, 10000, "Amazon", twoThings), charge(2, 2300, AMAZON)], "10000 receipt, 2300 charge"],
  ["a ride is not shipped, whatever its mail suggests", [receipt(1, 2000, "Lyft", { isShipped: true }), charge(2, 1200, "LYFT")], "2000 receipt, 1200 charge"],
  ["a membership is no shipment", [receipt(1, 10000, "Amazon"), charge(2, 1499, "Amazon Prime*1A2B3")], "10000 receipt, 1499 charge"],
  ["two ways to add up", [receipt(1, 5000, "Amazon"), ...[1000, 4000, 2000, 3000].map((cents) => charge(3, cents, AMAZON))], "4000 charge, 3000 charge, 2000 charge, 1000 charge, waits"],
  ["item prices pick among the ways to add up", [receipt(1, 10000, "Amazon", twoThings), ...[6000, 4000, 7000, 3000].map((cents) => charge(3, cents, AMAZON))], "7000 charge, 6000 shipment, 4000 shipment, 3000 charge"],
  ["an order's priced parts are not another's chance sum", [receipt(1, 7500, "Amazon"), receipt(5, 10000, "Amazon", twoThings), charge(2, 1500, AMAZON), charge(3, 2500, AMAZON), charge(4, 3500, AMAZON), charge(6, 6000, AMAZON), charge(8, 4000, AMAZON)], "6000 shipment, 4000 shipment, 3500 shipment, 2500 shipment, 1500 shipment"],
  ["paid in parts before a charge of its total", [receipt(1, 10000, "Amazon", twoThings), charge(2, 6000, AMAZON), charge(4, 4000, AMAZON), charge(10, 10000, AMAZON)], "10000 charge, 6000 shipment, 4000 shipment"],
  ["paid whole before its things are bought again", [receipt(1, 10000, "Amazon", twoThings), charge(2, 10000, AMAZON), charge(4, 6000, AMAZON), charge(5, 4000, AMAZON)], "10000 exact, 6000 charge, 4000 charge"],
  ["other orders' parts are not those of an order charged whole", [receipt(1, 3500, "Amazon", { items: [item("Lamp", "20.00"), item("Mug", "15.00")] }), receipt(2, 2900, "Amazon", { items: [item("Rug", "20.00"), item("Pen", "9.00")] }), receipt(2, 2300, "Amazon", { items: [item("Hat", "15.00"), item("Ink", "8.00")] }), charge(3, 2000, AMAZON), charge(3, 1500, AMAZON), charge(4, 900, AMAZON), charge(4, 800, AMAZON), charge(5, 3500, AMAZON)], "3500 exact, 2000 shipment, 1500 shipment, 900 shipment, 800 shipment"],
  ["other receipts' charges are no parts", [receipt(1, 10000, "Amazon", twoThings), receipt(1, 6000, "Amazon"), receipt(2, 4000, "Amazon"), charge(2, 6000, AMAZON), charge(3, 4000, AMAZON), charge(10, 10000, AMAZON)], "10000 exact, 6000 exact, 4000 exact"],
  ["two orders in turn hand back a charge of one price", [receipt(1, 10000, "Amazon", twoThings), receipt(8, 6000, "Amazon"), charge(9, 6000, AMAZON), charge(10, 4000, AMAZON), charge(21, 6000, AMAZON), receipt(20, 8500, "Amazon", { items: [item("Rug", "60.00"), item("Hat", "25.00")] }), charge(22, 2500, AMAZON), charge(33, 6000, AMAZON)], "6000 exact, 6000 shipment, 6000 shipment, 4000 shipment, 2500 shipment"],
  ["an order paid in parts hands back a whole charge", [receipt(1, 10000, "Amazon"), receipt(9, 10000, "Amazon", twoThings), charge(10, 10000, AMAZON), charge(17, 6000, AMAZON), charge(20, 4000, AMAZON)], "10000 exact, 6000 shipment, 4000 shipment"],
  ["no order gives up its charge with none to replace it", [receipt(1, 10000, "Amazon", twoThings), receipt(1, 6000, "Amazon"), charge(2, 6000, AMAZON), charge(3, 4000, AMAZON)], "6000 exact, 6000 remainder, 4000 shipment"],
  ["coffees do not add up", [receipt(1, 900, "Starbucks"), charge(2, 450, "STARBUCKS"), charge(3, 450, "STARBUCKS")], "900 receipt, 450 charge, 450 charge"],
]);

// biome-ignore format: a table
cases("payment services", [
  ["the shop's receipt and PayPal's", [receipt(1, 2500, "Fernwood"), receipt(1, 2500, "Fernwood Ltd", paypal)], "2500 receipt"],
  ["both, and the charge", [receipt(1, 2500, "Fernwood"), receipt(1, 2500, "Fernwood Ltd", paypal), charge(3, 2500, "PAYPAL *FERNWOOD")], "2500 exact"],
  ["both, under a legal name", [receipt(1, 2500, "Fernwood", { paidWith: "PayPal" }), receipt(1, 2500, "JMK Holdings", paypal), charge(3, 2500, "PAYPAL *JMKHOLDINGS")], "2500 exact"],
  ["the shop's receipt, and a charge under its legal name", [receipt(1, 2500, "Fernwood", { paidWith: "PayPal" }), charge(3, 2500, "PAYPAL *JMKHOLDINGS")], "2500 charge, waits"],
  ["an odd sum under a name that the receipt does not have", [receipt(1, 2537, "Fernwood"), charge(2, 2537, "SP JMK HOLDINGS")], "2537 charge, waits"],
  ["a round sum under such a name", [receipt(1, 2500, "Fernwood"), charge(2, 2500, "SP JMK HOLDINGS")], "2500 charge, 2500 receipt"],
  ["the bank's alert as well", [receipt(1, 2500, "Fernwood"), receipt(1, 2500, "Fernwood", paypal), receipt(1, 2500, "PAYPAL *FERNWOOD", { processor: "Chase" }), charge(2, 2500, "PAYPAL *FERNWOOD")], "2500 exact"],
  ["two shops, one amount", [receipt(1, 2500, "Fernwood"), receipt(1, 2500, "Quillon", paypal)], "2500 receipt, 2500 receipt"],
  ["a bare PayPal charge and PayPal's receipt", [receipt(1, 2500, "Fernwood", paypal), charge(3, 2500, "PAYPAL INST XFER")], "2500 exact"],
  ["a bare PayPal charge and a shop's receipt", [receipt(1, 2500, "Fernwood"), charge(3, 2500, "PAYPAL INST XFER")], "2500 charge, waits"],
  ["only one receipt waits for one charge", [receipt(1, 2500, "Fernwood"), receipt(2, 2500, "Quillon"), charge(3, 2500, "PAYPAL *")], "2500 charge, 2500 receipt, waits"],
  ["PayPal's export and the bank's", [charge(1, 2500, "Fernwood", { accountName: "PayPal" }), charge(1, -2500, "Bank Deposit to PP Account", { accountName: "PayPal" }), charge(3, 2500, "PAYPAL *FERNWOOD")], "2500 charge"],
  ["part from the PayPal balance", [charge(1, 2500, "Fernwood", { accountName: "PayPal" }), charge(1, -1000, "General Card Deposit", { accountName: "PayPal" }), charge(3, 1000, "PAYPAL *FERNWOOD")], "2500 charge"],
  ["Venmo's export and the bank's", [charge(1, 2200, "Ana Ruiz", { accountName: "Venmo" }), charge(2, 2200, "VENMO PAYMENT 1029384756")], "2200 charge"],
]);

// biome-ignore format: a table
cases("foreign currency", [
  ["by the original amount", [receipt(1, 4000, "Marlowe", { currency: "EUR" }), charge(2, 4391, "MARLOWE", { originalAmountMinor: -4000, originalCurrency: "EUR" })], "4391 exact"],
  ["by an amount in the text", [receipt(1, 4000, "Marlowe", { currency: "EUR" }), charge(2, 4391, "MARLOWE, FR 40,00 EUR")], "4391 exact"],
  ["by a plausible rate, the fee apart", [receipt(1, 4000, "Wolt", { currency: "EUR" }), charge(2, 4391, "WOLT"), charge(2, 132, "FOREIGN TRANSACTION FEE WOLT")], "4391 converted, 132 charge"],
  ["not at an impossible rate", [receipt(1, 4000, "Wolt", { currency: "PLN" }), charge(2, 4391, "WOLT")], "4391 charge, 4000 receipt"],
]);

// biome-ignore format: a table
cases("bookings and cancellations", [
  ["pay later, not yet charged", [receipt(1, 48000, "Hotel Marlowe", stay)], ""],
  ["pay later, charged with extras", [receipt(1, 48000, "Hotel Marlowe", stay), charge(104, 51250, "HOTEL MARLOWE LISBOA")], "51250 stay"],
  ["booked through a site", [receipt(1, 48000, "Booking.com", { ...stay, otherNames: ["Hotel Marlowe"] }), charge(103, 48000, "HOTEL MARLOWE")], "48000 exact"],
  ["a hotel that only the prose names", [receipt(1, 48000, "Booking.com", { ...stay, description: "Hotel Marlowe", emailContext: "At Hotel Marlowe." }), charge(103, 48000, "HOTEL MARLOWE")], "48000 charge"],
  ["paid ahead, charged by a hotel that the mail does not name", [receipt(1, 48000, "Expedia"), charge(2, 48000, "HOTEL MARLOWE")], "48000 charge, waits"],
  ["the hotel's own bill comes first", [receipt(1, 48000, "Hotel Marlowe", stay), receipt(103, 48000, "Hotel Marlowe"), charge(104, 48000, "HOTEL MARLOWE")], "48000 exact"],
  ["paid ahead, and billed again at check-out", [receipt(1, 48000, "Hotel Marlowe", prepaid), charge(2, 48000, "HOTEL MARLOWE"), receipt(103, 48000, "Hotel Marlowe", prepaid)], "48000 exact"],
  ["paid ahead in two halves", [receipt(1, 24000, "Airbnb", prepaid), receipt(90, 24000, "Airbnb", prepaid)], "24000 receipt, 24000 receipt"],
  ["cancelled, never charged", [receipt(1, 900, "Amazon", { status: "cancelled" })], ""],
  ["cancelled, only held", [receipt(1, 900, "Amazon", { status: "cancelled" }), charge(1, 900, AMAZON, { isPending: true })], ""],
  ["cancelled, charged and paid back", [receipt(1, 900, "Amazon", { status: "cancelled" }), charge(1, 900, AMAZON), charge(4, -900, AMAZON)], "900 exact, -900 charge"],
  ["cancelled and refunded, with no bank", [receipt(1, 900, "Amazon", { status: "cancelled" }), receipt(3, 900, "Amazon", refund)], "900 receipt, -900 receipt"],
  ["cancelled and ordered again", [receipt(1, 900, "Amazon", { status: "cancelled" }), receipt(2, 900, "Amazon"), charge(1, 900, AMAZON)], "900 exact"],
]);

// biome-ignore format: a table
cases("refunds", [
  ["a mail alone", [receipt(9, 1200, "Amazon", refund)], "-1200 receipt"],
  ["a bank row alone", [charge(9, -1200, AMAZON)], "-1200 charge"],
  ["both", [receipt(9, 1200, "Amazon", refund), charge(19, -1200, AMAZON)], "-1200 exact"],
  ["a refund mail never takes a charge", [receipt(9, 1200, "Amazon", refund), charge(9, 1200, AMAZON)], "1200 charge, -1200 receipt"],
  ["from a shop that was paid before", [charge(1, 5000, "QUILLON"), charge(40, -2000, "QUILLON")], "5000 charge, -2000 charge"],
  ["on a card, from a shop not seen before", [charge(40, -2000, "QUILLON", { accountName: "Visa" })], "-2000 charge"],
  ["not a friend paying back", [charge(1, 5000, "Ana Ruiz"), charge(9, -2000, "Ana Ruiz", { bankLabel: "Incoming transfer" })], "5000 charge"],
  ["not from a stranger", [charge(40, -2000, "QUILLON")], ""],
  ["not wages from a shop one uses", [charge(1, 5000, "WALMART"), charge(9, -180000, "WALMART")], "5000 charge"],
]);

// biome-ignore format: a table
cases("marketplaces and app stores", [
  ["an app maker's receipt that names the store", [receipt(1, 699, "Heron Maps", { paidWith: "Apple" }), charge(2, 699, APPLE)], "699 exact"],
  ["one that does not", [receipt(1, 699, "Duolingo"), charge(2, 699, APPLE)], "699 charge, waits"],
  ["one that has a charge of its own", [receipt(1, 699, "Duolingo"), charge(1, 699, "DUOLINGO"), charge(2, 699, APPLE)], "699 charge, 699 exact"],
  ["a lunch is no app", [receipt(1, 699, "Joe's Pizza"), charge(2, 699, APPLE)], "699 charge, 699 receipt"],
  ["the maker's receipt and the store's", [receipt(1, 699, "Heron"), receipt(2, 699, "Apple", { items: [item("Heron Plus")] }), charge(2, 699, APPLE)], "699 exact"],
  ["the store's receipt for another app", [receipt(1, 699, "Heron"), receipt(2, 699, "Apple", { items: [item("Kite Plus")] }), charge(2, 699, APPLE)], "699 exact, 699 receipt"],
  ["a maker named after the store", [receipt(1, 699, "Heron Labs"), charge(2, 699, "GOOGLE *Heron Labs")], "699 exact"],
  ["a seller named after the marketplace", [receipt(1, 3400, "Willow Ceramics"), charge(2, 3400, "Etsy.com - WillowCeramics")], "3400 exact"],
  ["a seller that the charge does not name", [receipt(1, 3400, "Willow Ceramics"), charge(2, 3400, "eBay O*12-34567-89012")], "3400 charge, waits"],
  ["the seller, the marketplace and PayPal", [receipt(1, 3400, "Willow", { orderId: "88120" }), receipt(1, 3400, "Etsy", { orderId: "88120" }), receipt(1, 3400, "Etsy Inc", paypal), charge(2, 3400, "PAYPAL *ETSY")], "3400 exact"],
  ["a shop that takes Amazon Pay", [receipt(1, 5400, "Marlowe Tea"), charge(2, 5400, "AMZ*Marlowe Tea amzn.com/pmts WA")], "5400 exact"],
  ["a sister brand's charges that add up", [receipt(1, 8620, "Whole Foods Market"), charge(2, 8120, AMAZON), charge(3, 500, "Amazon Tips*RT99")], "8120 shipment, 500 shipment"],
]);

// biome-ignore format: a table
cases("paying later", [
  ["in four", [receipt(1, 13001, "Juniper"), charge(1, 3251, AFTERPAY), ...[15, 29, 43].map((day) => charge(day, 3250, AFTERPAY))], "3251 instalment, 3250 instalment, 3250 instalment, 3250 instalment"],
  ["two of three so far", [receipt(1, 9000, "Wayfair"), charge(2, 3000, "Klarna*Wayfair"), charge(32, 3000, "Klarna*Wayfair")], "3000 instalment, 3000 instalment, 3000 remainder"],
  ["in thirty days", [receipt(1, 8990, "Zalando"), charge(31, 8990, "Klarna*Zalando")], "8990 instalment"],
  ["another shop's instalment", [receipt(1, 9000, "Zalando"), charge(2, 3000, "Klarna*Wayfair")], "9000 receipt, 3000 charge"],
  ["an instalment of another sum", [receipt(1, 13000, "Juniper"), charge(1, 3100, AFTERPAY)], "13000 receipt, 3100 charge"],
  ["bills collected three weeks on", [1, 32].flatMap((day) => [receipt(day, 8412, "Comcast"), charge(day + 21, 8412, "COMCAST CABLE")]), "8412 likely, 8412 likely"],
  ["next month's bill", [receipt(1, 8412, "Comcast"), charge(29, 8412, "COMCAST CABLE")], "8412 charge, 8412 receipt"],
  ["an order that may have shipped late", [receipt(1, 6999, "Best Buy"), charge(24, 6999, "BESTBUYCOM806912")], "6999 charge, waits"],
]);

// biome-ignore format: a table
cases("a pending row beside posted ones", [
  ["its own", [charge(1, 2340, "QUILLON", pending), charge(3, 2340, "QUILLON #12 DENVER CO")], "2340 charge"],
  ["its own, with the tip and the receipt", [receipt(1, 5000, "Joe's Pizza"), charge(1, 5000, "JOES PIZZA", pending), charge(2, 6000, "JOES PIZZA")], "6000 tip"],
  ["a pump's hold", [charge(1, 10000, "SHELL OIL 5744", pending), charge(2, 3510, "SHELL OIL 5744")], "3510 charge"],
  ["an earlier purchase", [charge(1, 2340, "QUILLON"), charge(2, 2340, "QUILLON", pending)], "2340 charge, 2340 charge"],
  ["a daily coffee", [charge(1, 450, "STARBUCKS"), charge(2, 450, "STARBUCKS"), charge(2, 450, "STARBUCKS", pending)], "450 charge, 450 charge, 450 charge"],
  ["another card's", [charge(1, 2340, "QUILLON", pending), charge(2, 2340, "QUILLON", { accountName: "Visa" })], "2340 charge, 2340 charge"],
]);

test.each([
  ["PURCHASE AUTHORIZED ON 02/27 QUILLON DENVER CO", 2, "2026-02-27"],
  ["PURCHASE AUTHORIZED ON 12/30 QUILLON DENVER CO", -57, "2025-12-30"],
  ["CHECKCARD 0227 QUILLON", 2, "2026-02-27"],
  ["CARD PAYMENT TO QUILLON ON 01-03-2026", 3, "2026-03-01"],
  ["FACTURE CARTE DU 270226 QUILLON", 2, "2026-02-27"],
  ["Kortköp 260227 Quillon", 2, "2026-02-27"],
  ["PURCHASE AUTHORIZED ON 01/02 QUILLON", 2, "2026-03-02"],
  ["Rechnung vom 27.02.2026 Quillon", 2, "2026-03-02"],
])("%s is dated by its purchase, where the text gives one", (text, booked, date) => {
  expect(run([charge(booked, 900, text)]).memories[0]?.date).toBe(date);
});

test("the other leg of a card payment is known by its arrival", () => {
  const leaving = charge(1, 41250, "NORDLYS BANK 4471", { accountName: "Checking" });
  expect(outcome([leaving])).toBe("41250 charge");
  expect(outcome([leaving, charge(2, -41250, "PAYMENT THANK YOU")])).toBe("");
});

test("a daily coffee that posts a day late counts once a day", () => {
  const days = Array.from({ length: 30 }, (_, index) => index + 1);
  const entries = days.flatMap((day) => [receipt(day, 450, "Starbucks"), charge(day + 1, 450, "STARBUCKS")]);
  expect(run(entries).memories.map(({ basis }) => basis)).toEqual(days.map(() => "exact"));
});

test("a pair has the charge's amount and the receipt's date, and says why", () => {
  expect(run([receipt(31, 5000, "Joe's Pizza"), charge(33, 6000, "JOES PIZZA")]).memories).toMatchObject([
    {
      minor: 6000,
      date: "2026-03-31",
      reasons: ["$50.00 and a $10.00 tip", "Same merchant", "2 days after the receipt"],
    },
  ]);
});

test("a pay-later booking is dated by its charge", () => {
  expect(
    run([receipt(1, 48000, "Hotel Marlowe", stay), charge(103, 48000, "HOTEL MARLOWE")]).memories[0]?.date,
  ).toBe(on(103));
});

test("of twin receipts the richer one stands", () => {
  const rich = receipt(1, 10000, "Fernwood", twoThings);
  expect(run([receipt(1, 10000, "Fernwood", paypal), rich]).memories[0]?.receipt?.id).toBe(rich.id);
});

test("a refund finds the order that it reverses", () => {
  const order = receipt(1, 10000, "Amazon", { orderId: "111" });
  const { memories } = run([
    order,
    receipt(5, 4000, "Amazon"),
    receipt(9, 4000, "Amazon", { ...refund, orderId: "111" }),
  ]);
  expect(memories.find(({ minor }) => minor < 0)?.refundOfId).toBe(order.id);
});

describe("choices", () => {
  const [order, bare, own] = [
    receipt(1, 2500, "Fernwood"),
    charge(2, 2500, "PAYPAL *"),
    charge(2, 2500, "FERNWOOD"),
  ];
  const said = (row: Entry, verdict: "linked" | "unlinked" | "model_picked") => ({
    pairs: [{ purchaseId: order.id, transactionId: row.id, verdict }],
  });

  test("a yes links, and a no is not asked again", () => {
    expect(outcome([order, bare], said(bare, "linked"))).toBe("2500 user");
    expect(outcome([order, bare], said(bare, "unlinked"))).toBe("2500 charge, 2500 receipt");
  });

  test("a model's pick settles a doubt, but yields to a clear match", () => {
    expect(outcome([order, bare], said(bare, "model_picked"))).toBe("2500 model");
    expect(outcome([order, bare, own], said(bare, "model_picked"))).toBe("2500 charge, 2500 exact");
  });

  test.each([order, own])("deleting $id keeps its partner from counting instead", ({ id }) => {
    expect(outcome([order, own], { counting: new Map([[id, "deleted"]]) })).toBe("");
  });

  test("a charge linked by hand is not shifted to another order", () => {
    const [first, later] = [receipt(1, 10000, "Amazon"), receipt(9, 10000, "Amazon", twoThings)];
    const whole = charge(10, 10000, AMAZON);
    const entries = [first, later, whole, charge(17, 6000, AMAZON), charge(20, 4000, AMAZON)];
    const pairs = [{ purchaseId: later.id, transactionId: whole.id, verdict: "linked" }];
    expect(outcome(entries, { pairs })).toBe("10000 receipt, 10000 user, 6000 charge, 4000 charge");
  });

  test("deleting a remainder leaves the shipment", () => {
    const big = receipt(1, 10000, "Amazon", twoThings);
    expect(outcome([big, charge(2, 6000, AMAZON)], { counting: new Map([[big.id, "written_off"]]) })).toBe(
      "6000 shipment",
    );
  });

  test("a transfer can be ruled to be spending", () => {
    const transfer = charge(1, 90000, "ONLINE TRANSFER TO XXXXXX4410");
    expect(outcome([transfer], { counting: new Map([[transfer.id, "spending"]]) })).toBe("90000 charge");
  });
});
