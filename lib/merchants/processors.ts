/** How each payment service puts itself before the merchant's name. */
const PREFIXES: [name: string, prefix: RegExp][] = [
  ["PayPal Pay Later", /^(?:paypal ?\*? ?)?(?:pypl )?pay ?in ?[34]\b/i],
  ["PayPal", /^(?:pp\.\d+\.pp\b|pp ?\*|paypal\b(?! giving))/i],
  ["Square", /^(?:sq ?\*|sq |squ\*|gosq\.com)/i],
  ["Toast", /^(?:tst ?[*-]|tst |toast ?\*)/i],
  ["Shopify", /^(?:sp ?\*|sp |shopify ?\*|shop ?pay\b)/i],
  ["Stripe", /^stripe\b/i],
  ["SumUp", /^sumup\b/i],
  ["Zettle", /^(?:i?zettle(?:_|\b)|iz ?\*|ztl ?\*)/i],
  ["Clover", /^(?:clv|clover) ?\*/i],
  ["Klarna", /^(?:klarna\b(?: bank ab)?|k\*)/i],
  ["Afterpay", /^(?:afterpay|clearpay)\b/i],
  ["Affirm", /^affirm\b(?:\.com)?(?: ?\* ?pay\b)?/i],
  ["Sezzle", /^sezzle\b/i],
  ["Zip", /^zip(?:\.co| ?\*)/i],
  ["Scalapay", /^scalapay\b/i],
  ["Amazon Pay", /^amz ?\*(?! ?amazon)/i],
  ["FastSpring", /^(?:fsprg(?:\.com)?|fastspring)\b/i],
  ["Paddle", /^paddle(?:\.net|\.com| ?\*)/i],
  ["Venmo", /^venmo\b/i],
  ["Cash App", /^cash ?app\b/i],
  ["Zelle", /^zelle\b/i],
];

/** They pay the shop at once, and charge the buyer later or in instalments. */
export const LENDERS = new Set([
  "Klarna",
  "Afterpay",
  "Affirm",
  "Sezzle",
  "Zip",
  "Scalapay",
  "PayPal Pay Later",
]);

/** They take payments for web shops, often under a legal name that the shop's own mail never shows. */
export const ONLINE_PROCESSORS = new Set([
  "PayPal",
  "Shopify",
  "Stripe",
  "Paddle",
  "FastSpring",
  "Amazon Pay",
  ...LENDERS,
]);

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
  const found = PREFIXES.find(([, prefix]) => prefix.test(text));
  if (!found) return { processor: null, rest: text };
  return { processor: found[0], rest: text.replace(found[1], "").replace(WALLET_WORDING, "") };
}

export const withoutGatewayCode = (text: string): string => text.replace(GATEWAY_CODE, "").trim();
