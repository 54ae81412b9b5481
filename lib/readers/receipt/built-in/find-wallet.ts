import { anyOf } from "@/lib/base/word-list";
import { servicesWith } from "@/lib/catalog/payment-services";
import { type Line, says } from "../text/lines";

const LONGEST_PAYMENT_LINE = 80;
const PAID_WITH = String.raw`(?:^|\b(?:paid|payment|method|billed|purchased|zahlung\w{0,8}|bezahlt|paiement|pago|pagamento|betaal\w{0,8})\b.{0,20}\b)`;
/** An app store's name alone on a line is only its badge. */
const THROUGH = String.raw`\b(?:(?:paid|billed|purchased|charged) (?:via|through|by)|method[:| ]*) (?:the )?`;
const ONLY_OFFERED = /\b(?:accept\w{0,3}|pay in \d|later|learn more|apply|options|methods|download|get it)\b/;

/** By the name that a bank row would show. */
const WALLETS = [
  ...[...servicesWith("wallet", "online"), ...servicesWith("lender")].map(({ name, spellings }) => [
    name,
    PAID_WITH + anyOf(spellings),
  ]),
  ["Apple", `${THROUGH}(?:(?:apple )?app store|itunes)`],
  ["Google Play", `${THROUGH}google play`],
].map(([name = "", source]) => ({ name, pattern: new RegExp(`(?:${source})\\b`) }));

/**
 * "Paid with PayPal", when a shop's own mail says so. A wallet or an app store may know the shop by another
 * name, and then this is all that ties the receipt to its charge.
 */
export function findWallet(lines: Line[]): string[] {
  const stated = lines.filter(
    ({ folded }) => folded.length <= LONGEST_PAYMENT_LINE && !ONLY_OFFERED.test(folded),
  );
  return WALLETS.filter(({ pattern }) => says(pattern, stated))
    .slice(0, 1)
    .map(({ name }) => `Paid with ${name === "Shopify" ? "Shop Pay, by Shopify" : name}`);
}
