import { groupBy, sumOf } from "@/lib/base/collections";
import { type Day, daysBetween, fromDbDate } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { isShopOf } from "@/lib/catalog/products/sites";
import { type Label, likenessOf } from "./likeness";
import type { Look } from "./looks";

/** After this, a charge of about that sum is more likely chance. */
export const CHARGE_DAYS = 30;
/** A charge as a share of the price: less a coupon, or with tax and shipping. */
const ABOUT = { least: 0.9, most: 1.2 };

/** A memory of spending. */
export interface Charge {
  id: string;
  /** The ids of its bank row and its receipts. */
  sourceIds: string[];
  merchant: string;
  day: Day;
  amount: Money;
  /** Those of its receipt, if it has one. */
  items: Label[];
}

function mayFollow(charge: Charge, { decision, decidedOn, dismissedIds }: Look): boolean {
  return (
    charge.amount.currency === decision.currency &&
    charge.day >= fromDbDate(decision.date) &&
    daysBetween(fromDbDate(decidedOn ?? decision.date), charge.day) <= CHARGE_DAYS &&
    ![charge.id, ...charge.sourceIds].some((id) => dismissedIds.includes(id)) &&
    isShopOf(charge.merchant, decision.website)
  );
}

interface Basket {
  looks: Look[];
  minor: number;
}

/** What a charge could be for: a decision's lines together, or each alone. */
function baskets(looks: Look[]): Basket[] {
  const carts = [...groupBy(looks, ({ decisionId }) => decisionId).values()].filter(
    (cart) => cart.length > 1,
  );
  return [...carts, ...looks.map((look) => [look])].map((basket) => ({
    looks: basket,
    minor: sumOf(basket.map(({ amount }) => amount.minor)),
  }));
}

/** Of two that are equally close, the first. */
function closestBasket({ amount }: Charge, choices: Basket[]): Look[] {
  const gapOf = ({ minor }: Basket) => Math.abs(amount.minor - minor);
  const [closest] = choices
    .filter(({ minor }) => amount.minor >= minor * ABOUT.least && amount.minor <= minor * ABOUT.most)
    .sort((a, b) => gapOf(a) - gapOf(b));
  return closest?.looks ?? [];
}

/** The looks that a charge may be for. What the user did buy comes first, when it explains the charge as well. */
export function looksChargedBy(charge: Charge, skipped: Look[], bought: Look[]): Look[] {
  const following = (looks: Look[]) => looks.filter((look) => mayFollow(charge, look));
  const [suspects, known] = [following(skipped), following(bought)];
  const unexplained = charge.items.filter(
    (item) => !known.some(({ label }) => likenessOf(label, item) === "same"),
  );
  const byItem = suspects.filter(
    ({ isNamed, label }) => isNamed && unexplained.some((item) => likenessOf(label, item) === "maybe"),
  );
  // A receipt that names other things has already said that the sum is theirs.
  const bySum = suspects.filter(({ isNamed }) => !isNamed || charge.items.length === 0);
  // An order of which only the total was seen may have been the skipped thing itself.
  const mayBeNamed = closestBasket(charge, baskets(bySum.filter(({ isNamed }) => isNamed))).length > 0;
  const explaining = known.filter(({ isNamed }) => isNamed || !mayBeNamed);
  return [...byItem, ...closestBasket(charge, [...baskets(explaining), ...baskets(bySum)])];
}
