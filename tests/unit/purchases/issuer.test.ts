import { expect, it } from "vitest";
import { openDocument } from "@/lib/readers/document/open-document";
import { paperMessage } from "@/lib/readers/document/paper";
import { readTextPdf } from "@/lib/readers/receipt/read-paper";
import { makePdf } from "@/tests/fixtures/purchases/pdf";

const BODY = ["Invoice date: 2 March 2026", "Lamp | $48.00", "Tax | $4.00", "Total paid | $52.00"];

async function read(head: string[], foot: string[] = []) {
  const mail = await openDocument(paperMessage("pdf", makePdf([...head, ...BODY, ...foot])));
  return readTextPdf(mail, { currency: "USD", timeZone: "UTC" });
}

it.each<[string, string[], string[]]>([
  ["its letterhead", ["Fernhill", "Bill to:", "Quillon Design Ltd", "Ship to:", "Quillon Design Ltd"], []],
  ["its letterhead, above a company with no label", ["Fernhill", "4 Mill Lane", "Quillon Design Ltd"], []],
  ["its letterhead, and not its bank", ["Fernhill"], ["Harbor Bank plc", "Registered in Wales"]],
  [
    "its registration, and not one of its sites",
    ["INVOICE | Fernhill Ltd", "www.lampland.com", "Company no 0412"],
    [],
  ],
  [
    "its imprint, under the customer's address",
    ["Quillon Design", "9 Dock Road"],
    ["FERNHILL", "Registered office: 4 Mill Lane"],
  ],
  ["its footer, and not its headline", ["Payment Summary"], ["Fernhill Ltd"]],
  ["whom to pay", ["Quillon Design Ltd", "9 Dock Road"], ["Cheques payable to Fernhill"]],
  ["its short name", ["Fernhill"], ["Fernhill Trading Ltd", "Registered in Wales"]],
])("an invoice's issuer is known by %s", async (_, head, foot) => {
  expect(await read(head, foot)).toMatchObject({ merchant: "Fernhill", total: "52.00" });
});

it("asks when the issuer's name is only in a logo", async () => {
  expect(await read(["Billing address | Delivery address", "Quillon Design Ltd | Robin Vale"])).toMatchObject(
    {
      merchant: null,
      total: "52.00",
      doubt: "The shop's name could not be read.",
    },
  );
});
