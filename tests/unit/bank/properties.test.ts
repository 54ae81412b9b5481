import fc from "fast-check";
import { expect, it } from "vitest";
import { addDays, daySchema } from "@/lib/base/dates";
import { isAppError } from "@/lib/base/errors";
import { toDecimal } from "@/lib/base/money";
import { AMERICAS } from "./exports/americas";
import { EUROPE } from "./exports/europe";
import { camt, figures, ofx, read, xlsx } from "./support";

const SEED = 20260302;

const SAMPLES = [
  ...[...AMERICAS, ...EUROPE].map(({ text }) => text),
  ...Array(5)
    .fill([
      ofx("<TRNTYPE>DEBIT<DTPOSTED>20260302<TRNAMT>-5.00<NAME>Kiosk"),
      camt('<Amt Ccy="EUR">9.10</Amt><CdtDbtInd>DBIT</CdtDbtInd><BookgDt><Dt>2026-03-02</Dt></BookgDt>'),
      "!Type:Bank\nD03/14/2026\nT-5.00\nPKiosk\n^\n",
      "<table><tr><td>Date<td colspan=2>Amount<tr><td>2026-03-02<td>-5.00</table>",
      xlsx('<row><c s="1"><v>46083</v></c><c r="D2"><v>-5</v></c></row>'),
    ])
    .flat(),
].map((sample) => Buffer.from(sample));

const INSERTIONS = [
  '"',
  ",",
  ";",
  "\n",
  "\0",
  "-",
  ".",
  "<",
  ">",
  "&#0;",
  "&#xD800;",
  "9".repeat(20),
  "€",
  "1E9",
  "",
];
const edit = fc.record({
  at: fc.nat(),
  remove: fc.nat(12),
  insert: fc.oneof(
    fc.constantFrom(...INSERTIONS).map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 4 }),
  ),
});

function mutate(bytes: Buffer, change: { at: number; remove: number; insert: Uint8Array }): Buffer {
  const at = change.at % (bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, at), change.insert, bytes.subarray(at + change.remove)]);
}

it("gives storable rows or a clear refusal for any damaged file", () => {
  const property = fc.property(
    fc.constantFrom(...SAMPLES),
    fc.array(edit, { minLength: 1, maxLength: 4 }),
    (sample, edits) => {
      try {
        for (const row of read(edits.reduce(mutate, sample)).rows) {
          daySchema.parse(row.date);
          expect(Number.isSafeInteger(row.amountMinor)).toBe(true);
          expect(row.currency).toMatch(/^[A-Z]{3}$/);
          expect(`${row.description}${row.bankLabel}${row.account}`).not.toMatch(/[\p{Cc}\p{Cs}]/u);
        }
      } catch (error) {
        if (!isAppError(error)) throw error;
        expect(error.message).not.toMatch(/undefined|NaN/);
      }
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 1500 });
});

const DATE_STYLES = ["Y-M-D", "D/M/Y", "M/D/Y", "D.M.Y", "YMD", "Y/M/D 13:05"];
const NUMBER_LOCALES = ["en-US", "de-DE", "fr-FR", "de-CH", "en-IN"];

const dialect = fc.record({
  separator: fc.constantFrom(",", ";", "\t", "|"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  dateStyle: fc.constantFrom(...DATE_STYLES),
  locale: fc.constantFrom(...NUMBER_LOCALES),
  hasSides: fc.boolean(),
  hasTitle: fc.boolean(),
  order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
});
const purchases = fc.array(
  fc.record({ day: fc.nat(400), minor: fc.integer({ min: -99_999_999, max: -1 }) }),
  { maxLength: 8 },
);

it("reads the same rows however a spreadsheet saves them", () => {
  const property = fc.property(purchases, dialect, (others, style) => {
    // The 25th proves the date order, and the salary the sign.
    const rows = [{ day: 0, minor: 250_050 }, ...others].map((row) => ({
      ...row,
      date: addDays("2026-01-25", row.day),
    }));
    const number = (minor: number) => (minor / 100).toLocaleString(style.locale);
    const table = rows.map(({ date, minor }) => {
      const [Y = "", M = "", D = ""] = date.split("-");
      const sides = minor < 0 ? [number(-minor), ""] : ["", number(minor)];
      const written = style.dateStyle.replace("Y", Y).replace("M", M).replace("D", D);
      return [
        written,
        minor < 0 ? 'Zorp; "Z", Inc' : "Salary",
        ...(style.hasSides ? sides : [number(minor), ""]),
      ];
    });
    const header = ["Date", "Description", ...(style.hasSides ? ["Debit", "Credit"] : ["Amount", "Notes"])];
    const quote = (cell = "") =>
      cell.includes(style.separator) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
    const lines = [header, ...table].map((cells) =>
      style.order.map((at) => quote(cells[at])).join(style.separator),
    );
    const file = [...(style.hasTitle ? ["My account", ""] : []), ...lines].join(style.lineEnd);

    expect(figures(file)).toEqual(rows.map(({ date, minor }) => `${date} ${toDecimal(minor, "USD")}`));
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});
