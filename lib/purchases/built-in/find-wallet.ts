import type { Line } from "../text/lines";

const LONGEST_PAYMENT_LINE = 80;
const PAID_WITH_PAYPAL =
  /^paypal\b|\b(?:paid|payment|method|zahlung\w{0,8}|bezahlt|paiement|pago|pagamento|betaal\w{0,8})\b.{0,20}\bpaypal\b/;
const ONLY_OFFERED = /\b(?:accept\w{0,3}|pay in \d|later|learn more|apply|options|methods)\b/;

/**
 * "Paid with PayPal", when a shop's own mail says so. PayPal may know the shop by its legal name only,
 * and then this is all that ties the two receipts together.
 */
export function findWallet(lines: Line[]): string[] {
  const saysSo = ({ folded }: Line) =>
    folded.length <= LONGEST_PAYMENT_LINE && PAID_WITH_PAYPAL.test(folded) && !ONLY_OFFERED.test(folded);
  return lines.some(saysSo) ? ["Paid with PayPal"] : [];
}
