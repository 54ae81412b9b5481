// Stored rows are found again by these keys. If one changes, what users stored under it needs a migration.

import { expect, it } from "vitest";
import { merchantFromDescriptor, merchantFromName } from "@/lib/catalog/merchants";
import { rowMaker } from "@/lib/features/memories/store/memory-row";
import { keysOf } from "@/lib/features/purchases/orders/members";
import { fingerprintOf } from "@/lib/readers/document/fingerprint";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { readStatement } from "@/lib/readers/statement/read-statement";
import { charge, item, receipt, run } from "@/tests/unit/memories/entries";

it("keeps the keys of merchant rules", () => {
  const names = [
    "Café Zoë’s",
    "The Straße & Söhne GmbH",
    "Ærø Łódź Iıđ",
    "ＡＢＣ Mart™",
    "ガスト",
    "Пятёрочка",
    "Amazon.com",
  ];
  const descriptors = [
    "SQ *HERON COFFEE 0231 OAKLAND CA",
    "POS PURCHASE JOE'S PIZZA #12 BROOKLYN NY",
    "PAYPAL *WILLOWCO",
  ];
  const merchants = [...names.map(merchantFromName), ...descriptors.map(merchantFromDescriptor)];
  expect(merchants.map(({ key }) => key)).toMatchInlineSnapshot(`
    [
      "cafezoes",
      "strassesohne",
      "aerolodziid",
      "abcmarttm",
      "ガスト",
      "пятерочка",
      "amazon",
      "heroncoffee",
      "joespizza",
      "willowco",
    ]
  `);
});

it.each([
  ["SCHNUCKS LADUE SAINT LOUIS MO", "Schnucks", "schnucksladue"],
  ["RUSTY ANCHOR TAVERN OURAY CO", "Rusty Anchor Tavern", "rustyanchortavernouray"],
  ["MITRE 10 MEGA NELSON NZL", "Mitre 10", "mitre"],
])("keeps the key of %s under a better name", (descriptor, name, key) => {
  expect(merchantFromDescriptor(descriptor)).toMatchObject({ name, key });
});

it("keeps the layout under which a bank file's answers are remembered", () => {
  const file =
    "Buchungstag;Empfänger / Zahlungspflichtige(r);Straße;Date d'opération;Betrag (€)\n22.03.2026;Bäckerei;;;-3,20";
  expect(readStatement(Buffer.from(file)).layout).toMatchInlineSnapshot(
    `"betrag,buchungstag,date d operation,empfanger zahlungspflichtige r,strasse"`,
  );
});

it("keeps the keys by which the mails of one order find each other", () => {
  const reading = {
    kind: "purchase",
    orderId: "#Ab-113/É 7",
    merchant: "Lumen & Co.",
    total: "12.50",
    earlierTotal: "14.00",
    currency: "EUR",
    isForwarded: true,
  };
  expect(keysOf(reading)).toMatchInlineSnapshot(`
    {
      "earlierSumKey": "purchase lumen 14.00 EUR",
      "mayRepeat": true,
      "orderKey": "ab113e7",
      "sumKey": "purchase lumen 12.50 EUR",
    }
  `);
});

it("keeps the fingerprints of mail, with and without an id", async () => {
  const mail =
    "From: Shop <a@shop.example>\nSubject: Ihre Bestellung für 5 €\nDate: 2 Mar 2026 10:00 +0100\n\nSumme 5 €\n";
  const messages = await Promise.all(
    [mail, `Message-ID: <1@shop.example>\n${mail}`].map((text) => parseMessage(Buffer.from(text))),
  );
  expect(messages.map(fingerprintOf)).toMatchInlineSnapshot(`
    [
      "e1bdcbe4a995ab3822ba745e8a4c8eda92dd5b27863e20aaba9899dda70a9913",
      "b3028aed52003486cb269f8d18313d0fe504511b152dac740d0167a7f61b4032",
    ]
  `);
});

it("keeps the keys of a model's wordings", () => {
  const said = { description: "Desk lamp from Lumen", emailContext: "Purchase of $40.00 from Lumen." };
  const { memories } = run([
    charge(1, 450, "SQ *HERON COFFEE 0231 OAKLAND CA"),
    charge(2, 1200, "KQ HOLDINGS", { bankLabel: "Merchandise" }),
    receipt(3, 4000, "Lumen", { ...said, items: [item("Desk lamp", "40.00")] }),
  ]);
  expect(memories.map(rowMaker()).map(({ wordingKey }) => wordingKey)).toMatchInlineSnapshot(`
    [
      "0e390d71d869001a005f",
      "0e0e3f3e9d3565c211ac",
      "75b5d18822bd5bffe88e",
    ]
  `);
});
