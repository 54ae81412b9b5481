import { listOf } from "@/lib/base/word-list";
import type { Category } from "@/lib/catalog/categories";
import { PAYMENT_SERVICES } from "@/lib/catalog/payment-services";

/** By brand, what a marketplace bills for under its own name while the seller may send a receipt too. */
export const MARKETPLACES = new Map<string, "apps" | "goods">([
  ["Apple", "apps"],
  ["Google", "apps"],
  ["Google Play", "apps"],
  ["Etsy", "goods"],
  ["eBay", "goods"],
  ["Reverb", "goods"],
  ["TikTok Shop", "goods"],
]);

/** A gateway's code, such as "FS *", "CKO*" or "DD *". */
const GATEWAY_CODE = /^[a-z0-9]{2,3} ?\*/i;
const WALLET_WORDING =
  /^(?:[\s*.,:/-]|(?:\(?europe\)?|s\.? ?a\.? ?r\.? ?l|et cie|s\.?c\.?a|inst xfer|transfer|echeck|des:|id:|purchase|payment|to|pp\.\d+\.pp|ihr einkauf bei)(?![a-z]{2})|\d{6,20}\b)+/i;

/** Parts a descriptor into the payment service, if any, and the text that names the merchant. */
export function splitProcessor(text: string): { processor: string | null; rest: string } {
  const found = PAYMENT_SERVICES.find(({ prefix }) => prefix?.test(text));
  if (!found?.prefix) return { processor: null, rest: text };
  return { processor: found.name, rest: text.replace(found.prefix, "").replace(WALLET_WORDING, "") };
}

export const withoutGatewayCode = (text: string): string => text.replace(GATEWAY_CODE, "").trim();

/** Tills and booking systems that serve one trade, by the code that they put before the shop's name. */
const PREFIXES_BY_TRADE: [Category, string][] = [
  [
    "dining",
    "tst, toast, par, spo, uep, olo, cke, dd, ifd, slice, menufy, chownow, tock, resy, snack, ctlp, sunday",
  ],
  ["beauty", "gloss, fresha, booksy, vagaro, squire"],
  ["health", "med, phr"],
  ["entertainment", "eb, tm, fh, dice, tix"],
  ["housing", "ysi, apf, rps, zego"],
  ["gifts", "gfm, gofndme"],
  ["travel", "bkg, htl"],
  ["subscriptions", "paddle, paddle.net, fs, fsprg, 2co"],
];
const TRADES = new Map(
  PREFIXES_BY_TRADE.flatMap(([trade, codes]) => listOf(codes).map((code) => [code, trade] as const)),
);

export function tradeOfPrefix(text: string): Category | null {
  const [, code = ""] = /^(tst(?=[ -])|[a-z\d.]+(?= ?\*))/i.exec(text) ?? [];
  return TRADES.get(code.toLowerCase()) ?? null;
}
