import { CURRENCIES_BY_COUNTRY, candidatesOf } from "@/lib/base/currencies";
import { isCurrency } from "@/lib/base/money";
import { phrases } from "@/lib/base/word-list";
import type { Line } from "../text/lines";

/** Words that only one country's receipts use. */
const CURRENCY_TELLS = {
  CAD: "hst, qst, tvq, gst/hst",
  AUD: "abn",
  MXN: "rfc, cfdi",
  NOK: "mva, takk",
  DKK: "cvr, tak for",
  SEK: "tack, kvitto",
};

const TELLS = Object.entries(CURRENCY_TELLS).map(([currency, words]) => ({
  currency,
  pattern: phrases(words),
}));
const COMMON_CURRENCIES = new Set([...CURRENCIES_BY_COUNTRY.values()].flat()).add("USD");

interface CurrencySources {
  /** As printed beside the total. */
  printed: string | null;
  lines: Line[];
  senderAddress: string;
  userCurrency: string;
}

/** "$" and "kr" stand for several currencies, and some totals have no sign. The rest of the mail decides. */
export function findCurrency({
  printed,
  lines,
  senderAddress,
  userCurrency,
}: CurrencySources): string | null {
  const signs = lines.flatMap(({ amounts }) => amounts.map(({ currency }) => currency));
  const sign = printed ?? signs.find(Boolean);
  if (sign && isCurrency(sign)) return sign;

  const sharing = sign ? candidatesOf(sign) : null;
  const codes = lines.flatMap(({ text }) => text.match(/\b[A-Z]{3}\b/g) ?? []);
  const fromDomain = CURRENCIES_BY_COUNTRY.get(senderAddress.slice(senderAddress.lastIndexOf(".") + 1))?.[0];
  const told = TELLS.filter(({ pattern }) => lines.some(({ folded }) => pattern.test(folded)));
  const hints = [
    fromDomain,
    ...signs,
    ...codes.filter((code) => COMMON_CURRENCIES.has(code)),
    ...told.map(({ currency }) => currency),
  ];
  if (!sharing) return hints.find((hint) => hint && isCurrency(hint)) ?? null;
  return [...hints, userCurrency, ...sharing].find((hint) => hint && sharing.includes(hint)) ?? null;
}
