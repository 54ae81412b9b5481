/** How each payment service puts itself before the merchant's name. */
const PREFIXES: [name: string, prefix: RegExp][] = [
  ["PayPal", /^(?:pp\.\d+\.pp\b|pp ?\*|paypal\b(?! giving))/i],
  ["Square", /^(?:sq ?\*|sq |squ\*|gosq\.com)/i],
  ["Toast", /^(?:tst ?[*-]|tst |toast ?\*)/i],
  ["Shopify", /^(?:sp ?\*|sp |shopify ?\*|shoppay\b)/i],
  ["Stripe", /^stripe\b/i],
  ["SumUp", /^sumup\b/i],
  ["Zettle", /^(?:i?zettle(?:_|\b)|iz ?\*|ztl ?\*)/i],
  ["Clover", /^(?:clv|clover) ?\*/i],
  ["Klarna", /^(?:klarna\b(?: bank ab)?|k\*)/i],
  ["Afterpay", /^(?:afterpay|clearpay)\b/i],
  ["Paddle", /^paddle(?:\.net|\.com| ?\*)/i],
  ["Venmo", /^venmo\b/i],
  ["Cash App", /^cash ?app\b/i],
  ["Zelle", /^zelle\b/i],
];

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
