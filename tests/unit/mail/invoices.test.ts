import { describe, expect, it } from "vitest";
import { fingerprintOf } from "@/lib/readers/document/fingerprint";
import { MailboxOwner } from "@/lib/readers/document/mailbox-owner";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { invoicesToSplit } from "@/lib/readers/document/several-invoices";
import { invoiceFile, invoiceRows, pdfFile } from "@/tests/fixtures/mail/containers";
import { type Letter, letter } from "@/tests/fixtures/mail/letters";
import { type MailParts, makeMail } from "@/tests/fixtures/purchases/mail";

describe("several PDFs in one mail", () => {
  const [first, second] = [invoiceFile("FG-2041", "75.00"), invoiceFile("FG-2042", "20.50")];
  const leaflet = pdfFile("offer.pdf", [
    "Spring order form",
    "Rake | $9.00",
    "Hose | $14.00",
    "Total | $31.00",
  ]);

  async function split(attachments: MailParts["attachments"], text = "Your invoices are attached.") {
    const mails = await invoicesToSplit(await parseMessage(makeMail({ text, attachments })));
    return Promise.all(mails.map(parseMessage));
  }
  const namesIn = async (...args: Parameters<typeof split>) =>
    (await split(...args)).map(({ attachments }) => attachments.map(({ name }) => name).join());

  it("become a mail for each invoice, also when their sums are equal", async () => {
    expect(await namesIn([first, invoiceFile("FG-2043", "75.00")])).toEqual(["FG-2041.pdf", "FG-2043.pdf"]);
  });

  it("become the same mails whichever mail brings them", async () => {
    const [once, again] = [
      await split([first, second]),
      await split([second, first], "A copy of your invoices."),
    ];
    expect(once).toHaveLength(2);
    expect(again.map(fingerprintOf).reverse()).toEqual(once.map(fingerprintOf));
  });

  it("keep an invoice with its receipt, and leave out a statement of both", async () => {
    const paid = pdfFile("paid.pdf", ["Receipt", ...invoiceRows("FG-2041", "75.00")]);
    const both = pdfFile("all.pdf", [...invoiceRows("ST-7700", "95.50"), "For FG-2041 and FG-2042"]);
    expect(await namesIn([first, second, paid, both])).toEqual(["FG-2041.pdf,paid.pdf", "FG-2042.pdf"]);
  });

  it("lose none that may be an invoice too", async () => {
    const broken = { ...first, name: "broken.pdf", content: Buffer.from("%PDF-1.4 and no more") };
    expect(await namesIn([first, broken, second, leaflet])).toEqual([
      "FG-2041.pdf",
      "FG-2042.pdf",
      "offer.pdf",
      "broken.pdf",
    ]);
  });

  it("stay together when they are about one purchase", async () => {
    const order =
      "Thanks for your order #88123\nTwo visits $95.50\nTotal $95.50\nPaid with Visa ending in 4242";
    expect(await namesIn([first, { ...first, name: "copy.pdf" }])).toEqual([]);
    expect(await namesIn([first, leaflet])).toEqual([]);
    expect(await namesIn([first, second], order)).toEqual([]);
  });
});

describe("mail that the user sent", () => {
  const [ME, SHOP, CLIENT] = ["robin@home.example", "orders@fern.example", "pay@client.example"];
  const mail = (from: string, to: string, more: Letter = {}) =>
    parseMessage(
      Buffer.from(letter({ from, subject: "Invoice 7", ...more }).replace("robin@gmail.example", to)),
    );

  async function isSent(
    asked: ReturnType<typeof mail>,
    others: ReturnType<typeof mail>[] = [],
    known: string[] = [],
  ) {
    const owner = new MailboxOwner(known);
    for (const each of [...others, asked]) owner.learnFrom(await each);
    return owner.sentToOthers(await asked);
  }

  it("is known by their address, a label, a delivery, or who else writes to them", async () => {
    expect([
      await isSent(mail(ME, CLIENT), [], ["Robin@Home.example"]),
      await isSent(mail(ME, CLIENT, { headers: ["X-Gmail-Labels: Sent,Inbox"] })),
      await isSent(mail(ME, CLIENT), [mail(SHOP, "list@fern.example", { headers: [`Delivered-To: ${ME}`] })]),
      await isSent(mail(ME, CLIENT), [mail(SHOP, ME)]),
    ]).toEqual([true, true, true, true]);
  });

  it("is not a note to themselves or to Keepsake, nor a shop's mail that they pass on", async () => {
    const body = `---------- Forwarded message ---------\nFrom: Fern <${SHOP}>\nDate: Sat, Mar 14, 2026\nSubject: Receipt\n\nTotal $4.50`;
    const mails = [
      mail(ME, ME),
      mail(ME, "receipts+key@in.example"),
      mail(ME, CLIENT, { subject: "Fwd: Receipt", body }),
    ];
    for (const each of mails) expect(await isSent(each, [], [ME])).toBe(false);
  });

  it("is not a shop's, though the user writes back or has two addresses", async () => {
    expect([
      await isSent(mail(SHOP, ME)),
      await isSent(mail(SHOP, ME), [mail(ME, SHOP)]),
      await isSent(mail(SHOP, ME), [mail(SHOP, "robin@work.example")]),
      await isSent(mail(SHOP, ME), [mail("robin@work.example", SHOP), mail("sam@friends.example", ME)]),
    ]).toEqual([false, false, false, false]);
  });
});
