import { expect, test } from "vitest";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { readReceipt } from "@/lib/readers/receipt/read-receipt";
import { SURE } from "@/lib/readers/receipt/reading";
import { type MailParts, makeMail } from "@/tests/fixtures/purchases/mail";

const INVOICE = "Invoice #3107\nGarden plan | $240.00\nAmount due | $240.00";
const above = (line: string) => ({ rows: `${line}\n${INVOICE}` });
const PERSON = "Imke Sorrel <imke@post.example>";

async function fateOf(parts: MailParts): Promise<string> {
  const mail = await parseMessage(makeMail({ subject: "Invoice 3107", rows: INVOICE, ...parts }));
  const { outcome } = await readReceipt(mail, { currency: "USD", timeZone: "UTC" });
  if (outcome.kind === "none") return "left out";
  return outcome.confidence < SURE ? "asked" : "counted";
}

// biome-ignore format: a table
test.each<[string, MailParts, string]>([
  ["that the reader is said to have sent", { subject: "You sent an invoice to Tarn Cafe" }, "left out"],
  ["that a client has opened", { subject: "Tarn Cafe opened your invoice" }, "left out"],
  ["that went to someone else", { subject: "Invoice 3107 was sent to Tarn Cafe" }, "asked"],
  ["that someone else paid", above("Tarn Cafe has paid invoice 3107."), "asked"],
  ["whose money goes to the reader", above("The money will be in your bank on Friday."), "asked"],
  ["for goods that were sent somewhere", above("Your invoice for the plants sent to Elm Road"), "counted"],
  ["from the reader's address", above("From | Vale Gardens, robin@example.com"), "asked"],
  ["whose replies go to the reader", { headers: ["Reply-To: robin@example.com"] }, "asked"],
  ["of the reader's that a reply quotes", above("On 2 March, robin@example.com wrote:"), "asked"],
  ["from a person, that no server has handled", { from: PERSON }, "asked"],
  ["from a person, that was delivered", { from: PERSON, headers: ["Received: by mx.example"] }, "counted"],
  ["from a shop", {}, "counted"],
  ["that went to the reader by name", above("This invoice was sent to Robin Vale."), "counted"],
  ["that went to the reader's address", above("This invoice was sent to robin@example.com."), "counted"],
  ["that the reader paid", above("You have paid your invoice."), "counted"],
  ["that the reader has just paid", above("You just successfully paid your invoice."), "counted"],
  ["that was paid for the reader", above("We automatically paid your invoice with the card on file."), "counted"],
  ["that a client is said to have paid", above("We wanted to let you know Tarn Cafe paid your invoice."), "asked"],
  ["that a client paid a part of", above("Tarn Cafe made a payment of $100.00 on invoice 3107."), "asked"],
  ["that a client paid", above("Tarn Cafe paid your invoice."), "asked"],
  ["with small print on refunds", above("After a refund, the money will be in your account soon."), "counted"],
  ["whose sender kept a copy", { headers: ["Delivered-To: robin@example.com", "Cc: imke@post.example", "Reply-To: imke@post.example"] }, "counted"],
])("an invoice %s", async (_, parts, fate) => expect(await fateOf(parts)).toBe(fate));
