import { anyOf } from "@/lib/base/word-list";
import { titleCase } from "@/lib/catalog/merchants/clean-descriptor";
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

const CARD = /\b(visa|mastercard|amex|american express|discover)\b[^\d|]{0,24}(\d{4})\b(?![.,]\d)/;

const statedIn = (lines: Line[]) =>
  lines.filter(({ folded }) => folded.length <= LONGEST_PAYMENT_LINE && !ONLY_OFFERED.test(folded));

/** A wallet or an app store may know the shop by another name, and is then all that ties a receipt to its charge. */
export function findWallet(lines: Line[]): string | null {
  const stated = statedIn(lines);
  return WALLETS.find(({ pattern }) => says(pattern, stated))?.name ?? null;
}

/** "Visa ending 4821" */
export function findCard(lines: Line[]): string | null {
  const [, network, digits] =
    statedIn(lines)
      .map(({ folded }) => CARD.exec(folded))
      .find(Boolean) ?? [];
  return network ? `${titleCase(network)} ending ${digits}` : null;
}
