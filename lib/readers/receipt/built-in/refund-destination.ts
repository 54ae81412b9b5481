import type { Line } from "../text/lines";
import * as words from "../vocabulary/tenders";
import { namesCard, namesCredit } from "./tenders";

const MAX_NAME_WORDS = 4;

/** "Fern Cash" is a shop's own money only as the whole name of where a refund goes. */
function isCredit(text: string): boolean {
  if (words.CARD_BRAND.test(text)) return false;
  const name = text.replace(/^\W*(?:to|as|via)\W+/, "").replace(/\W+$/, "");
  const isNamedCredit = name.split(" ").length <= MAX_NAME_WORDS && words.OWN_CURRENCY.test(name);
  return words.SHOP_CREDIT.test(text) || (isNamedCredit && namesCredit(name));
}

const isCard = (text: string) => !isCredit(text) && (namesCard(text) || words.ORIGINAL_PAYMENT.test(text));

/** What follows each "refunded to", leaving out the small print. */
function destinationsIn(lines: Line[]): string[] {
  return lines
    .map((line, at) => {
      const label = lines[at - 1]?.folded ?? "";
      return words.REFUND_METHOD.test(label) ? `${label} ${line.folded}` : line.folded;
    })
    .flatMap((text) => text.replaceAll(" | ", " ").split(/(?<=[.!?]) /))
    .filter((sentence) => !words.POLICY.test(sentence))
    .flatMap((sentence) => {
      const lead = words.REFUNDED_TO.exec(sentence);
      return lead ? sentence.slice(lead.index + lead[0].length) : [];
    });
}

/** The part of a refund that goes to a gift card, store credit or a balance, by what the mail says of it. */
export function refundedToCredit(totalMills: number, lines: Line[]): number {
  const destinations = destinationsIn(lines);
  const parts = lines.flatMap(({ folded, amounts: [amount, another] }) => {
    const isAside = words.POLICY.test(folded) || words.NOT_A_TENDER.test(folded);
    return amount && !another && !amount.isNegative && !isAside && isCredit(folded) ? amount.mills : [];
  });
  if (!destinations.some(isCredit))
    return parts.includes(totalMills) && !destinations.some(isCard) ? totalMills : 0;
  return destinations.some(isCard) ? (parts.find((mills) => mills <= totalMills) ?? 0) : totalMills;
}
