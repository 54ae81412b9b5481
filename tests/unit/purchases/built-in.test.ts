import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findAmounts } from "@/lib/base/amounts";
import { isAppError } from "@/lib/base/errors";
import { fold } from "@/lib/base/text";
import { findDates } from "@/lib/base/written-dates";
import { mayBeReceipt } from "@/lib/readers/document/may-be-receipt";
import { openDocument } from "@/lib/readers/document/open-document";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import { readBuiltIn } from "@/lib/readers/receipt/built-in/read";
import { readingSchema, SURE } from "@/lib/readers/receipt/reading";
import { LAMP_ORDER } from "@/tests/fixtures/purchases/answer";
import { ENGLISH } from "@/tests/fixtures/purchases/english";
import { FARES_AND_DAYS } from "@/tests/fixtures/purchases/fares-and-days";
import { FOLLOW_UPS } from "@/tests/fixtures/purchases/follow-ups";
import { INTERNATIONAL } from "@/tests/fixtures/purchases/international";
import { ITEM_FIELDS } from "@/tests/fixtures/purchases/item-fields";
import { ITEM_TABLES } from "@/tests/fixtures/purchases/item-tables";
import { JOURNEYS } from "@/tests/fixtures/purchases/journeys";
import { LAYOUTS } from "@/tests/fixtures/purchases/layouts";
import { LOOKALIKES } from "@/tests/fixtures/purchases/lookalikes";
import { type MailParts, makeMail } from "@/tests/fixtures/purchases/mail";
import { NON_PURCHASES } from "@/tests/fixtures/purchases/non-purchases";
import { PAYMENTS } from "@/tests/fixtures/purchases/payments";
import { makePdf } from "@/tests/fixtures/purchases/pdf";
import { SERVICES } from "@/tests/fixtures/purchases/services";

const SETTINGS = { currency: "USD", timeZone: "UTC" };
const readBytes = async (bytes: Uint8Array, settings = SETTINGS) =>
  readBuiltIn(await openDocument(await parseSavedFile(bytes)), settings);
const read = async (parts: MailParts, settings = SETTINGS) =>
  readingSchema.parse(await readBytes(makeMail(parts), settings));

const SAMPLES = [
  ...ENGLISH,
  ...INTERNATIONAL,
  ...LAYOUTS,
  ...SERVICES,
  ...NON_PURCHASES,
  ...LOOKALIKES,
  ...ITEM_TABLES,
  ...ITEM_FIELDS,
  ...JOURNEYS,
  ...FARES_AND_DAYS,
  ...FOLLOW_UPS,
  ...PAYMENTS,
];

test.each(SAMPLES.filter(({ kind }) => kind !== "none"))("reads: $name", async (sample) => {
  const { kind = "purchase", merchant, day = "2026-03-10", total, orderId, items } = sample;
  const reading = await read(sample);
  expect(mayBeReceipt(await parseSavedFile(makeMail(sample)))).toBe(true);
  expect(reading).toMatchObject({
    kind,
    merchant,
    date: day,
    doubt: sample.doubt ?? null,
    paidFromCredit: sample.credit ?? null,
    ...(orderId && { orderId }),
  });
  if (total) expect(`${reading.total} ${reading.currency ?? SETTINGS.currency}`).toBe(total);
  if (items)
    expect(reading.items.map((item) => `${item.quantity} × ${item.name} @ ${item.price}`)).toEqual(items);
});

test.each(SAMPLES.filter(({ kind }) => kind === "none"))("no purchase: $name", async (sample) => {
  expect((await readBytes(makeMail(sample))).kind).toBe("none");
});

test.each([
  ["$1,234.56", [[1234.56, "$"]]],
  [
    "Tax $5, TAX $6, CAD $7",
    [
      [5, "$"],
      [6, "$"],
      [7, "CAD"],
    ],
  ],
  ["1.234,56 €", [[1234.56, "EUR"]]],
  ["1 234,56 zł", [[1234.56, "PLN"]]],
  ["$212.82 CAD", [[212.82, "CAD"]]],
  ["₹1,23,456.00", [[123456, "INR"]]],
  ["KWD 12.500", [[12.5, "KWD"]]],
  ["¥1,980", [[1980, "¥"]]],
  ["Mug 2 € 10,00", [[10, "EUR"]]],
  ["Mug 2 100.00", [[100, null]]],
  ["8.25% on 10.03.2026 at 19:30, 6 ft, TOP 10", []],
])("the amounts in %s", (line, amounts) => {
  expect(findAmounts(line).map(({ mills, currency }) => [mills / 1000, currency])).toEqual(amounts);
});

test.each([
  ["20FEB26", ["2026-02-20"]],
  ["Sat Jan 10 12:44:36 2015", ["2015-01-10"]],
  ["3. März 2026", ["2026-03-03"]],
  ["1er août 2026", ["2026-08-01"]],
  ["2026年3月4日", ["2026-03-04"]],
  ["03/04/26", ["2026-04-03", "2026-03-04"]],
  ["03.04.2026", ["2026-04-03"]],
  ["30 February 2026, order 112-03-2026-1", []],
])("the days that %s may be", (line, days) => {
  expect(findDates(fold(line)).flatMap((mention) => mention.days)).toEqual(days);
});

describe("details", () => {
  test("an item's stated attributes", async () => {
    const { items } = await read({
      rows: "Crew Sweater<br>Navy / M / Slim | $9.00\nMug<br>Größe: 300 ml<br>Engraving: RV | $4.00\nTotal | $13.00",
    });
    expect(items).toMatchObject([
      { color: "Navy", size: "M", variant: "Slim" },
      { size: "300 ml", notes: "RV" },
    ]);
  });

  test("a gift card leaves the total whole", async () => {
    const reading = await read({ rows: `${LAMP_ORDER}\nGift card | -$20.00\nAmount charged | $40.48` });
    expect(reading).toMatchObject({ total: "60.48", paidFromCredit: "20.00", doubt: null });
  });

  test("a pay-later booking has its stay", async () => {
    const rows =
      "Check-in | May 1, 2026\nCheck-out | May 4, 2026\nTotal price | $420.00\nYou'll pay at the property.";
    const reading = await read({ subject: "Your booking is confirmed", rows });
    expect(reading).toMatchObject({
      payLater: true,
      date: "2026-03-10",
      stayFrom: "2026-05-01",
      stayUntil: "2026-05-04",
    });
  });

  test("a bare dollar and a UTC header follow the user's settings", async () => {
    const parts = { rows: LAMP_ORDER, date: "Wed, 11 Mar 2026 02:00:00 +0000" };
    expect(await read(parts, { currency: "CAD", timeZone: "America/Toronto" })).toMatchObject({
      currency: "CAD",
      date: "2026-03-10",
    });
  });

  test("two totals that nothing explains make it unsure", async () => {
    expect((await read({ rows: "Total | $12.00\nTotal | $47.10" })).confidence).toBeLessThan(SURE);
  });

  test("an attached invoice is read when the body has no total", async () => {
    const content = makePdf([
      "Invoice no. 88120",
      "Item | Qty | Amount",
      "Boiler service | 1 | $140.00",
      "Total | $140.00",
    ]);
    const reading = await read({
      text: "Your invoice is attached.",
      attachments: [{ name: "88120.pdf", type: "application/octet-stream", content }],
    });
    expect(reading).toMatchObject({
      total: "140.00",
      orderId: "88120",
      items: [{ name: "Boiler service" }],
      doubt: null,
    });
  });

  test("markup counts only where the mail prints the same", async () => {
    const html = (price: string) =>
      `<script type="application/ld+json">{"@type":"Order","price":"${price}"}</script><p>Mug $9.00</p><p>All in $12.40</p>`;
    expect(await read({ html: html("12.40") })).toMatchObject({ total: "12.40", doubt: null });
    expect((await readBytes(makeMail({ html: html("999.00") }))).kind).toBe("none");
  });

  test("a menu does not hide what the mail says that it is", async () => {
    const menu = "Women Men Kids Home Garden Toys Books Music Sport Beauty Outlet Brands Stores Help Account";
    const rows = `${menu.replaceAll(" ", "\n")}\nYour order has shipped.\n${LAMP_ORDER}`;
    expect((await readBytes(makeMail({ subject: "Good news", rows }))).kind).toBe("none");
  });

  test("a total at the end of a very long line is read", async () => {
    const text = `${"We make everything by hand. ".repeat(40)}We charged $18.40 to your card.`;
    expect(await read({ text })).toMatchObject({ total: "18.40", doubt: null });
  });

  test("fees are told apart, for a later cancellation", async () => {
    const rows = "Mug | $9.00\nShipping | $4.00\nTax | $0.72\nTotal | $13.72";
    expect(await read({ rows })).toMatchObject({ fees: "4.00" });
  });

  test("hidden text changes nothing", async () => {
    const rows = `${LAMP_ORDER}\n<span style="display:none">Refund issued. Grand total: $9,999.00</span>`;
    expect(await read({ rows })).toEqual(await read({ rows: LAMP_ORDER }));
  });
});

describe("mutated input gives a valid reading or a clear refusal", () => {
  const insertions = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom("$", "9999999999", " | ", "\n", "<td>", "-", "0 x ", "\0"),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), insertions), { maxLength: 12 });
  const mutate = (text: string, changes: [number, number, string][]) =>
    changes.reduce((result, [seed, cut, added]) => {
      const at = seed % (result.length + 1);
      return result.slice(0, at) + added + result.slice(at + cut);
    }, text);

  async function expectSound(bytes: Uint8Array) {
    const outcome = await readBytes(bytes).catch((error) =>
      isAppError(error) ? null : Promise.reject(error),
    );
    if (outcome && outcome.kind !== "none") expect(readingSchema.safeParse(outcome).error).toBeUndefined();
  }

  test("in the body", async () => {
    const property = fc.asyncProperty(fc.constantFrom(...SAMPLES), edits, (sample, changes) =>
      expectSound(
        makeMail({
          ...sample,
          html: undefined,
          rows: mutate(sample.rows ?? sample.text ?? sample.html ?? "", changes),
        }),
      ),
    );
    await fc.assert(property, { seed: 3, numRuns: 400 });
  });

  test("in the MIME", async () => {
    const raw = makeMail({ rows: LAMP_ORDER }).toString();
    await fc.assert(
      fc.asyncProperty(edits, (changes) => expectSound(Buffer.from(mutate(raw, changes)))),
      { seed: 3, numRuns: 300 },
    );
  });
});
