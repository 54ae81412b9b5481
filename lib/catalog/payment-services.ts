import { fold } from "@/lib/base/text";
import { listOf, phrases } from "@/lib/base/word-list";

type Trait =
  /** A button at a web shop's checkout. */
  | "wallet"
  /** Pays the shop at once, and charges the buyer later or in instalments. */
  | "lender"
  /** Takes payments for web shops, often under a legal name that the shop's own mail never shows. */
  | "online"
  /** Holds a balance, and exports its own statements. */
  | "account"
  /** Sends money between people. */
  | "personal";

interface PaymentService {
  name: string;
  /** A word list of how mail and pages write it. */
  spellings: string;
  traits?: Trait[];
  /** How it puts itself before the merchant's name in a bank's text. */
  prefix?: RegExp;
}

const lender = (name: string, spellings: string, prefix: RegExp): PaymentService => ({
  name,
  spellings,
  prefix,
  traits: ["lender", "online"],
});

/** A descriptor is the first one's whose prefix it has. */
export const PAYMENT_SERVICES: PaymentService[] = [
  lender("PayPal Pay Later", "paypal pay later", /^(?:paypal ?\*? ?)?(?:pypl )?pay ?in ?[34]\b/i),
  {
    name: "PayPal",
    spellings: "paypal, pypl",
    traits: ["wallet", "online", "account"],
    prefix: /^(?:pp\.\d+\.pp\b|pp ?\*|paypal\b(?! giving))/i,
  },
  { name: "Square", spellings: "square(up)?", prefix: /^(?:sq ?\*|sq |squ\*|gosq\.com)/i },
  { name: "Toast", spellings: "toast(tab)?", prefix: /^(?:tst ?[*-]|tst |toast ?\*)/i },
  {
    name: "Shopify",
    spellings: "shop ?pay",
    traits: ["wallet", "online"],
    prefix: /^(?:sp ?\*|sp |shopify ?\*|shop ?pay\b)/i,
  },
  { name: "Stripe", spellings: "stripe", traits: ["online"], prefix: /^stripe\b/i },
  { name: "SumUp", spellings: "sumup", prefix: /^sumup\b/i },
  { name: "Zettle", spellings: "zettle", prefix: /^(?:i?zettle(?:_|\b)|iz ?\*|ztl ?\*)/i },
  { name: "Clover", spellings: "clover", prefix: /^(?:clv|clover) ?\*/i },
  lender("Klarna", "klarna", /^(?:klarna\b(?: bank ab)?|k\*)/i),
  lender("Afterpay", "afterpay, clearpay", /^(?:afterpay|clearpay)\b/i),
  lender("Affirm", "affirm", /^affirm\b(?:\.com)?(?: ?\* ?pay\b)?/i),
  lender("Sezzle", "sezzle", /^sezzle\b/i),
  lender("Zip", "zip.co", /^zip(?:\.co| ?\*)/i),
  lender("Scalapay", "scalapay", /^scalapay\b/i),
  {
    name: "Amazon Pay",
    spellings: "amazon ?pay",
    traits: ["wallet", "online"],
    prefix: /^amz ?\*(?! ?amazon)/i,
  },
  {
    name: "FastSpring",
    spellings: "fastspring",
    traits: ["online"],
    prefix: /^(?:fsprg(?:\.com)?|fastspring)\b/i,
  },
  { name: "Paddle", spellings: "paddle", traits: ["online"], prefix: /^paddle(?:\.net|\.com| ?\*)/i },
  { name: "Venmo", spellings: "venmo", traits: ["wallet", "account", "personal"], prefix: /^venmo\b/i },
  { name: "Cash App", spellings: "cash ?app, sqc", traits: ["account", "personal"], prefix: /^cash ?app\b/i },
  { name: "Alipay", spellings: "alipay, 支付宝", traits: ["account"] },
  { name: "WeChat Pay", spellings: "wechat( ?pay)?, weixin, tenpay, 微信, 财付通", traits: ["account"] },
  { name: "Zelle", spellings: "zelle", traits: ["personal"], prefix: /^zelle\b/i },
  ...["Apple", "Samsung"].map(
    (maker): PaymentService => ({ name: `${maker} Pay`, spellings: `${maker} ?pay`, traits: ["wallet"] }),
  ),
  { name: "Google Pay", spellings: "google ?pay, g ?pay", traits: ["wallet"] },
  ...listOf("Swish, Vipps, MobilePay, Twint, Bizum, Tikkie").map(
    (name): PaymentService => ({ name, spellings: name, traits: ["personal"] }),
  ),
  ...listOf(`Adyen, Mollie, Lemon Squeezy, GoCardless, Worldpay, PayU, Przelewy24, Blue Media, Autopay, Mercado Pago
    Razorpay, Paytm, Satispay`).map((name) => ({ name, spellings: name.replace(" ", " ?") })),
];

/** Those with all of these traits. */
export const servicesWith = (...wanted: Trait[]): PaymentService[] =>
  PAYMENT_SERVICES.filter(({ traits = [] }) => wanted.every((trait) => traits.includes(trait)));

/** Their spellings, as one word list. */
export const spellingsOf = (...traits: Trait[]): string =>
  servicesWith(...traits)
    .map(({ spellings }) => spellings)
    .join(", ");

export const hasTrait = (name: string | null, trait: Trait): boolean =>
  PAYMENT_SERVICES.some((service) => service.name === name && service.traits?.includes(trait));

const WALLETS = servicesWith("account").map(({ name, spellings }) => ({ name, pattern: phrases(spellings) }));

/** The service with statements of its own that a text names anywhere. */
export function walletNamedIn(text: string): string | null {
  const folded = fold(text);
  return WALLETS.find(({ pattern }) => pattern.test(folded))?.name ?? null;
}
