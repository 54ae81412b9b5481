const SIGNS_BY_CURRENCY = {
  $: "$",
  kr: "kr kr.",
  "¥": "¥",
  USD: "us$ u$s",
  CAD: "ca$ c$ cdn$ can$",
  AUD: "au$ a$",
  NZD: "nz$",
  MXN: "mx$",
  SGD: "s$ sg$",
  HKD: "hk$",
  TWD: "nt$",
  BRL: "r$",
  EUR: "€ euro euros euroa eur",
  GBP: "£",
  JPY: "円 jp¥",
  CNY: "元 cn¥ rmb",
  KRW: "₩ 원",
  INR: "₹ rs rs.",
  IDR: "rp rp.",
  MYR: "rm",
  PHP: "₱",
  THB: "฿",
  VND: "₫ đ",
  PLN: "zł zl",
  CZK: "kč",
  HUF: "ft",
  RON: "lei",
  CHF: "fr. sfr.",
  TRY: "₺ tl",
  RUB: "₽ руб руб. rur",
  UAH: "₴ грн",
  ILS: "₪",
  NGN: "₦",
  ZAR: "r",
  PEN: "s/",
};

/** From a lower-case sign to its ISO code, or to itself when several currencies share it. */
export const CURRENCY_SIGNS = new Map(
  Object.entries(SIGNS_BY_CURRENCY).flatMap(([currency, signs]) =>
    signs.split(" ").map((sign) => [sign, currency] as const),
  ),
);

/** The currencies behind each shared sign, the likeliest first. */
export const SHARED_SIGNS: Record<string, string[]> = {
  $: ["USD", "CAD", "AUD", "NZD", "MXN", "SGD", "HKD", "TWD", "ARS", "CLP", "COP"],
  kr: ["SEK", "NOK", "DKK", "ISK"],
  "¥": ["JPY", "CNY"],
};

/** Codes that are also words or airports, and so need decimals beside them to count. */
export const WORD_LIKE_CODES = new Set(
  "ALL AMD BAM BOB BOV CUP GEL MAD MGA MOP PEN RUB SOS TOP TRY BND CVE DOP LAK SCR SSP STD XXX".split(" "),
);

const COUNTRIES_BY_CURRENCY = {
  EUR: "at be de ee es fi fr gr ie it lt lu lv nl pt si sk",
  GBP: "uk",
  CHF: "ch",
  SEK: "se",
  NOK: "no",
  DKK: "dk",
  ISK: "is",
  PLN: "pl",
  CZK: "cz",
  CAD: "ca",
  AUD: "au",
  NZD: "nz",
  MXN: "mx",
  SGD: "sg",
  HKD: "hk",
  TWD: "tw",
  ARS: "ar",
  CLP: "cl",
  BRL: "br",
  INR: "in",
  JPY: "jp",
  CNY: "cn",
};

export const CURRENCY_BY_COUNTRY_DOMAIN = new Map(
  Object.entries(COUNTRIES_BY_CURRENCY).flatMap(([currency, countries]) =>
    countries.split(" ").map((country) => [country, currency] as const),
  ),
);
