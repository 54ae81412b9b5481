import { CURRENCIES_BY_COUNTRY, candidatesOf, mayBeSameCurrency } from "@/lib/base/currencies";
import { isCurrency } from "@/lib/base/money";
import type { Offer } from "./declared/claim";
import { metaOf } from "./declared/open-graph";
import { addressOf, type Page } from "./page";

const COUNTRY_BY_LANGUAGE: Record<string, string> = {
  sv: "se",
  da: "dk",
  nb: "no",
  ja: "jp",
  zh: "cn",
  gb: "uk",
};
const CURRENCY_SETTING = /[cC]urrency(?:_?[cC]ode)?["']? ?[:=] ?(?:\{"active":)?["']([A-Z]{3})["']/;
const COUNTRY_IN_PATH = /^\/(?:[a-z]{2}[-_])?([a-z]{2})\//;

/** The currencies of the countries that the page's address and language point to. */
function localCurrencies(document: Document): (string | undefined)[] {
  const address = addressOf(document);
  const locales = [document.documentElement.lang, metaOf(document, "og:locale")];
  const countries = [
    address?.hostname.split(".").at(-1),
    COUNTRY_IN_PATH.exec(address?.pathname.toLowerCase() ?? "")?.[1],
    ...locales.map((locale) => locale.toLowerCase().split(/[-_]/).at(-1)),
  ];
  return countries.map(
    (country = "") => CURRENCIES_BY_COUNTRY.get(COUNTRY_BY_LANGUAGE[country] ?? country)?.[0],
  );
}

/** Shop software tells its own scripts the currency: `"currencyCode":"AUD"`. */
function scriptedCurrency(document: Document): string | undefined {
  return [...document.scripts].map((script) => CURRENCY_SETTING.exec(script.text)?.[1]).find(Boolean);
}

/** What the shopper sees comes first. Markup and the shop's country settle a shared sign such as "$". */
export function resolveCurrency(shown: string | null, offers: Offer[], page: Page): string | null {
  const sign = shown ?? [...offers, ...page.prices].find((price) => price.currency)?.currency ?? null;
  if (sign && isCurrency(sign)) return sign;
  const hints = [
    ...offers.map((offer) => offer.currency),
    ...page.prices.map((price) => (price.text.includes(sign ?? "") ? price.currency : null)),
    ...localCurrencies(page.document),
    scriptedCurrency(page.document),
    candidatesOf(sign ?? "")[0],
  ];
  return hints.find((code) => code && isCurrency(code) && (!sign || mayBeSameCurrency(sign, code))) ?? null;
}
