import { fold } from "@/lib/base/text";
import { isInside, meeting } from "./dom";
import type { Page } from "./page";
import type { Price } from "./prices";
import { NOT_THE_TOTAL, TOTAL_LABELS } from "./vocabulary";

const MAX_LABEL_LENGTH = 50;
const MAX_LABEL_STEPS = 4;
/** What may stand between a label and its figure: a currency code, "(2 items)", "incl. VAT". */
const ASIDE = /^(?:[A-Z]{3}$|[Ii]n[ck]l|\P{L})/u;

/** 0 for the strongest wording of a total, and -1 for any other label. */
export const totalRank = (label: string): number => TOTAL_LABELS.findIndex((wording) => wording.test(label));

/** The words that a price's row starts with. */
function labelOf(price: Price, page: Page): string {
  if (price.before && fold(price.text).startsWith(price.before)) return price.before;
  const { index } = price;
  const label = page.lines.slice(Math.max(0, index - 3), index).findLast((line) => !ASIDE.test(line.text));
  if (!label || label.text.length > MAX_LABEL_LENGTH) return "";
  const labelsAnother = page.prices.some(
    ({ position, lead }) =>
      position >= label.position && position < price.position && !page.looks.isStruck(lead),
  );
  return labelsAnother || meeting(label.element, price.element).steps > MAX_LABEL_STEPS
    ? ""
    : fold(label.text);
}

export const isTotal = (price: Price, page: Page): boolean => totalRank(labelOf(price, page)) >= 0;

export const hasSubtotal = (page: Page): boolean =>
  page.prices.some((price) => totalRank(labelOf(price, page)) === TOTAL_LABELS.length - 1);

/** The strongest label wins, and of equals the last, since a summary works downwards. */
export function findTotal(prices: Price[], page: Page, button: Element | null): Price | undefined {
  const [best] = prices
    .map((price) => ({ price, label: labelOf(price, page) }))
    .filter(({ label }) => totalRank(label) >= 0 && !NOT_THE_TOTAL.test(label))
    .sort((a, b) => totalRank(a.label) - totalRank(b.label) || b.price.position - a.price.position);
  return best?.price ?? prices.find((price) => button && isInside(price.element, button));
}
