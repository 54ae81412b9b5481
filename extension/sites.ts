import { isAtDomain, PROGRAM_DOMAINS } from "@/lib/catalog/loyalty/senders";

const SHOPS = `
  amazon.com amazon.ca amazon.co.uk amazon.de amazon.fr amazon.es amazon.it amazon.nl amazon.in amazon.co.jp
  amazon.com.au ebay.com ebay.co.uk ebay.de etsy.com walmart.com target.com bestbuy.com costco.com homedepot.com
  lowes.com wayfair.com ikea.com apple.com newegg.com nike.com adidas.com zara.com hm.com uniqlo.com asos.com
  zalando.de zalando.co.uk shein.com temu.com aliexpress.com sephora.com macys.com nordstrom.com rei.com chewy.com
  argos.co.uk johnlewis.com currys.co.uk otto.de mediamarkt.de fnac.com bol.com mercadolivre.com.br
  steampowered.com shop.app myshopify.com`;

/** Large shops, and the loyalty programs' own sites. */
export const COMMON_SITES = [...SHOPS.trim().split(/\s+/), ...PROGRAM_DOMAINS].map(
  (domain) => `https://*.${domain}/*`,
);

export const ALL_SITES = ["https://*/*", "http://*/*"];

/** The name that a site goes by in the popup and in settings. Null for the browser's own pages. */
export function siteOf(address: string | undefined): string | null {
  if (!address?.startsWith("http") || !URL.canParse(address)) return null;
  return new URL(address).hostname.replace(/^www\./, "");
}

/** A shop's checkout is often on a subdomain. */
export const isSameShop = (a: string, b: string): boolean => isAtDomain(a, b) || isAtDomain(b, a);

export const isTurnedOff = (site: string, sitesOff: string[]): boolean =>
  sitesOff.some((off) => isAtDomain(site, off));
