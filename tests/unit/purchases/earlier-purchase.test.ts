import { expect, test } from "vitest";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { readReceipt } from "@/lib/readers/receipt/read-receipt";
import { makeMail } from "@/tests/fixtures/purchases/mail";

const read = async (subject: string, rows: string) =>
  (await readReceipt(await parseMessage(makeMail({ subject, rows })), { currency: "USD", timeZone: "UTC" }))
    .outcome;

const BIKE = "Order FG-2041\nGravel bike | $600.00\nTotal | $600.00";
const FAHRT = "Vielen Dank für Ihre Buchung.\nAuftragsnummer: 77120998\nGesamtpreis | 85,10 €";

// biome-ignore format: a table
test.each([
  ["Your change is confirmed", "Booking confirmed\nOriginal fare | $312.40\nFare difference | $59.00\nTotal | $371.40", "paid before"],
  ["Your receipt", "Total | $371.40\nPrevious ticket | $312.40\nChange fee | $25.00\nTo collect | $84.00", "paid before"],
  ["Payment received", "Instalment 2 of 4 | $150.00\nOrder total | $600.00", "instalment"],
  ["Your autopay went through", "Payment amount | $52.10\nRemaining balance | $416.80\nLoan AB12", "instalment"],
  ["Warranty for your order FG-2041", `${BIKE}\nPaid with Visa 4242`, "earlier purchase"],
  ["Morgen geht es los", FAHRT, "earlier purchase"],
  ["Infos zu Ihrer Fahrt", `${FAHRT}\nBuchungsdatum: 02.02.2026`, "earlier purchase"],
])("%s is unsure", async (subject, rows, doubt) => {
  expect(await read(subject, rows)).toMatchObject({ doubt: expect.stringContaining(doubt) });
});

// biome-ignore format: a table
test.each([
  ["Order confirmation", `${BIKE}\nPayment 1 of 4 | $150.00\nPayment 2 of 4 | $150.00`],
  ["Order confirmation", `${BIKE}\nFirst instalment | $150.00\nRemaining | $450.00`],
  ["Your extended warranty", "Thank you for your order.\nExtended warranty | $24.99\nTotal | $24.99"],
  ["Your updated receipt", "Original fare | $20.00\nTip | $4.00\nTotal | $24.00"],
  ["Buchungsbestätigung für morgen", FAHRT],
])("%s stays sure: %j", async (subject, rows) => {
  expect(await read(subject, rows)).toMatchObject({ kind: "purchase", doubt: null });
});

test.each(["Ihre Reise beginnt in 2 Tagen", "Ihre bevorstehende Reise", "Reiseerinnerung"])(
  "%s is no purchase",
  async (subject) => {
    expect(await read(subject, FAHRT)).toMatchObject({ kind: "none" });
  },
);

// biome-ignore format: a table
test.each([
  ["Item cancelled: Bike pump", "The following item has been cancelled:\nBike pump", "cancellation"],
  ["Cancelled: Bike pump", "You have not been charged.", "cancellation"],
  ["Sorry about this", "We had to cancel your order for the Bike pump.", "cancellation"],
  ["Update on your order", "We canceled 1 item from your order.\nBike pump | $20.00", "cancellation"],
  ["Update on your order", "Your parcel is on its way.\nBike pump | $20.00", "none"],
  ["Cancelled: Team lunch", "Let us meet on Friday.", "none"],
])("with no order number, %s: %j is read as %s", async (subject, rows, kind) => {
  expect(await read(subject, rows)).toMatchObject({ kind });
});

test.each([
  ["Your order is on its way", "We couldn't find: Salmon"],
  ["Changes to your order", "Salmon is out of stock"],
])("%s restates a grocery order", async (subject, remark) => {
  const rows = `Order FG-2041\n${remark}\nMilk | $1.65\nBread | $2.20\nTotal | $3.85`;
  expect(await read(subject, rows)).toMatchObject({ total: "3.85", isUpdate: true, doubt: null });
});
