import { isSameShop } from "../sites";
import { EMPTY_LEDGER, isLive, type Ledger } from "./ledger";
import { letThrough, type Report, type Verdict } from "./let-through";
import { isCart, type Purchase } from "./purchase";

export interface Shop {
  site: string;
  /** Another domain, which hosts this shop's checkout. */
  checkoutSite: string | null;
  ledger: Ledger;
  /** When a click that leads toward payment went through. Null once the next page has opened. */
  leftAt: number | null;
}

/** How long such a click may take to open its page. */
const NEXT_PAGE_MS = 30_000;
const MAX_SHOPS = 50;

const isOwnSite = (shop: Shop, site: string) => isSameShop(shop.site, site);
const isCheckoutSite = ({ checkoutSite }: Shop, site: string) => checkoutSite === site;

export const shopsAt = (shops: Shop[], site: string): Shop[] =>
  shops.filter((shop) => isOwnSite(shop, site) || isCheckoutSite(shop, site));

/** A site's own products never share the passes of a shop that it takes payment for. */
const shopOf = (shops: Shop[], site: string, purchase: Purchase) =>
  shops.findLast((shop) => isOwnSite(shop, site) || (isCart(purchase) && isCheckoutSite(shop, site)));

export const ledgerFor = (shops: Shop[], site: string, purchase: Purchase): Ledger =>
  shopOf(shops, site, purchase)?.ledger ?? EMPTY_LEDGER;

export interface Click {
  site: string;
  purchase: Purchase;
  verdict: Verdict | null;
  now: number;
}

/** The shop that was used last comes last. */
export function afterClick(
  shops: Shop[],
  { site, purchase, verdict, now }: Click,
): { shops: Shop[]; reports: Report[] } {
  const shop = shopOf(shops, site, purchase);
  const { ledger, reports } = letThrough(shop?.ledger ?? EMPTY_LEDGER, purchase, verdict, now);
  const changed = { site, checkoutSite: null, ...shop, ledger, leftAt: purchase.step === "add" ? null : now };
  const others = shops.filter(
    (each) => each !== shop && each.ledger.passes.some((pass) => isLive(pass, now)),
  );
  return { shops: [...others, changed].slice(-MAX_SHOPS), reports };
}

/**
 * Passes follow a checkout's button to another domain, but not a link. And those of a placed order last for
 * the one page that it leads to, which may want the payment again.
 */
export function afterPageOpened(shops: Shop[], site: string, cameFrom: string | null, now: number): Shop[] {
  return shops.map((shop) => {
    const isAt = (place: string | null) => place !== null && shopsAt([shop], place).length > 0;
    if (shop.leftAt !== null && now - shop.leftAt < NEXT_PAGE_MS && isAt(cameFrom)) {
      return { ...shop, leftAt: null, checkoutSite: isAt(site) ? shop.checkoutSite : site };
    }
    if (!isAt(site)) return shop;
    const passes = shop.ledger.passes.filter(({ stage }) => stage !== "ordered");
    return { ...shop, ledger: { ...shop.ledger, passes } };
  });
}
