// The recogniser knows no "€" and no "£", and "$" is many countries'. So the rest of the paper has to tell.
import { findCurrency } from "../built-in/find-currency";
import { toLine } from "../text/lines";
import type { TillLine } from "./lines";

const US_STATES =
  "A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]";

/** The most telling first. */
const TELLS: [currency: string, pattern: RegExp][] = [
  ["CHF", /\bCHF|\bCHE-?\d{3}/],
  ["EUR", /(?<![A-Z])EURO?(?![A-Z])|\b(?:DE ?\d{9}|ATU\d{8}|IE ?\d{7}[A-Z])/i],
  ["MYR", /\bRM ?\d|\(RM\)|SDN[. ]*BHD/i],
  ["CAD", /\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b|\b(?:HST|CAD|TVQ)/],
  ["GBP", /\bGBP|\bGB ?\d{3}|\.co\.uk|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b/],
  ["USD", new RegExp(`(?:\\b|[a-z])(?:${US_STATES})[ ,.|]{0,3}\\d{5}(?!\\d)|\\bUSD`)],
  ["EUR", /MwSt|\bTVA\b|\bBTW\b/i],
];
const US_PHONE = /\(\d{3}\) ?\d{3}-\d{4}|\b\d{3}-\d{3}-\d{4}/;

export function findCountry(lines: TillLine[], userCurrency: string) {
  const text = lines.map((line) => line.text).join("\n");
  const hasDollars = /\$ ?\d/.test(text);
  const told = TELLS.find(
    ([code, pattern]) => pattern.test(text) && !(hasDollars && ["EUR", "GBP", "CHF"].includes(code)),
  );
  const printed = { printed: hasDollars ? "$" : null, senderAddress: "", userCurrency };
  const currency = told?.[0] ?? findCurrency({ ...printed, lines: lines.map((line) => toLine(line.text)) });
  const isAmerican = currency === "USD" || currency === "CAD" || US_PHONE.test(text);
  return {
    currency,
    isMonthFirst:
      isAmerican || (currency === null && userCurrency === "USD" && !/\b(?:GST|VAT)|\d,\d\d\b/.test(text)),
  };
}
