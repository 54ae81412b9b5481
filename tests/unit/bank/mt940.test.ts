import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isStatement } from "@/lib/readers/statement/read-statement";
import { figures, read, refusal } from "./support";

const message = (opening: string, closing: string, ...lines: string[]) =>
  [
    ":20:REF",
    ":25:50010517/0099887766",
    ":28C:7/1",
    `:60F:${opening}`,
    ...lines,
    `:62F:${closing}`,
    "-",
  ].join("\r\n");

const withDetails = (...details: string[]) =>
  read(message("C260601EUR20,", "C260602EUR7,5", ":61:260602D12,5NTRFNONREF", `:86:${details.join("\r\n")}`))
    .rows[0];

describe("field 86", () => {
  it.each([
    [
      "German subfields, cut anywhere",
      [
        "105?00BASISLASTSCHRIFT?20EREF+881?21SVWZ+Abschlag Juni Vertrags?2",
        "2nummer 55?32Stadtwerke Musterhausen Ver?33sorgung",
      ],
      {
        payee: "Stadtwerke Musterhausen Versorgung",
        note: "Abschlag Juni Vertragsnummer 55",
        bankLabel: "BASISLASTSCHRIFT",
      },
    ],
    [
      "a shop behind the bank that settles its cards",
      ["106?00KARTENZAHLUNG?20SVWZ+2026-06-01T10.00?21ABWA+Blumen Kranz//Ulm/DE?32Landesbank Nord"],
      { payee: "Blumen Kranz//Ulm/DE" },
    ],
    [
      "Dutch keys",
      [
        "/TRTP/SEPA OVERBOEKING/IBAN/NL00BANK0000000001/BIC/BANKNL2A/NA",
        "ME/Fietsen Smit/REMI/Nota 12/6/EREF/NOTPROVIDED",
      ],
      { description: "Fietsen Smit Nota 12/6", bankLabel: "SEPA OVERBOEKING" },
    ],
    [
      "a Dutch counterparty in one key",
      ["/EREF/77//CNTP/NL00BANK0000000001/BANKNL2A/Waterbedrijf///REMI/USTD//Termijn juni/"],
      { payee: "Waterbedrijf", note: "Termijn juni" },
    ],
    [
      "a Dutch card payment",
      ["BEA   NR:AB1234   01.06.26/12.30 Bakker Bos,PAS042"],
      { description: "Bakker Bos" },
    ],
    [
      "Polish subfields",
      ["020~00152~20Faktura 9/2026~21˙~3010500000~32Kwiaciarnia Roza~38PL00"],
      { payee: "Kwiaciarnia Roza", note: "Faktura 9/2026" },
    ],
    [
      "plain words, with a time that wraps",
      ["CARD HARBOUR CAFE 12", ":15:02 14.00 USD"],
      { description: "CARD HARBOUR CAFE 12 :15:02 14.00 USD" },
    ],
  ])("reads %s", (_, details, row) => {
    expect(withDetails(...details)).toMatchObject({ amountMinor: -1250, currency: "EUR", ...row });
  });
});

it("reads reversals, an overdraft, 30 February and a booking day across New Year", () => {
  const file = message(
    "D251230EUR10,00",
    "D260228EUR12,10",
    ":61:2512310102DR5,00NMSCNONREF",
    ":61:2601021231RDR5,00NMSCNONREF",
    ":61:2601050105RC2,NMSCNONREF",
    ":61:2602300228D0,1NINTNONREF",
  );
  expect(figures(file)).toEqual([
    "2026-01-02 -5.00",
    "2025-12-31 5.00",
    "2026-01-05 -2.00",
    "2026-02-28 -0.10",
  ]);
});

it("reads several accounts inside SWIFT envelopes, after a banner", () => {
  const wrapped = (account: string, currency: string) =>
    `{1:F01BANKGB2LAXXX0000000000}{2:O940BANKGB2LXXXXN}{4:\n:20:1\n:25:${account}\n:60M:C260601${currency}900,\n:61:260602D300,NTRF//9\nRAIL PASS\n:62M:C260602${currency}600,\n:86:Rates change in July\n-}{5:}`;
  const file = `BANKGB2L\n940 00\n${wrapped("11112222", "GBP")}${wrapped("33334444JPY", "JPY")}`;
  expect(isStatement(Buffer.from(file), "export.txt")).toBe(true);
  expect(read(file)).toMatchObject({
    period: { from: "2026-06-02", until: "2026-06-02" },
    rows: [
      { account: "Account ending 2222", amountMinor: -30000, currency: "GBP", description: "RAIL PASS" },
      { account: "Account ending 4444", amountMinor: -300, currency: "JPY", description: "RAIL PASS" },
    ],
  });
});

it("reads entries with no balances, and says when the currency is assumed", () => {
  expect(read(":20:X\n:61:260602D4.20NTRF\n:86:KIOSK").rows).toMatchObject([
    { amountMinor: -420, isCurrencyAssumed: true },
  ]);
  expect(read(":20:X@@:34F:CHF0,@@:61:260602ED4,20NTRF@@:86:KIOSK@@-").rows).toMatchObject([
    { currency: "CHF", isPending: true },
  ]);
});

it("refuses a file that is cut off or does not add up", () => {
  const file = message("C260601EUR20,", "C260602EUR7,5", ":61:260602D2,5NTRFNONREF");
  expect(refusal(file).message).toContain("differ by €10.00");
  expect(refusal(file.slice(0, file.indexOf(":62F"))).message).toContain("stops before its end");
});

it("reads any amounts to the cent", () => {
  const written = (minor: number) =>
    `${minor < 0 ? "D" : "C"}#${(Math.abs(minor) / 100).toFixed(2).replace(".", ",")}`;
  const amounts = fc.array(fc.integer({ min: -1e9, max: 1e9 }).filter(Boolean), { minLength: 1 });
  fc.assert(
    fc.property(amounts, (minors) => {
      const closing = written(minors.reduce((sum, minor) => sum + minor, 1)).replace("#", "260602EUR");
      const entries = minors.map((minor) => `:61:260602${written(minor).replace("#", "")}NTRFNONREF`);
      const { rows } = read(message("C260601EUR0,01", closing, ...entries));
      expect(rows.map(({ amountMinor }) => amountMinor)).toEqual(minors);
    }),
    { seed: 940 },
  );
});
