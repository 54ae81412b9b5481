import { addressOf } from "./page";

function webAddress(href: string, document: Document): string | null {
  const base = addressOf(document) ?? undefined;
  if (!URL.canParse(href, base)) return null;
  const { protocol, origin, pathname, search } = new URL(href, base);
  return /^https?:$/.test(protocol) ? `${origin}${pathname}${search}` : null;
}

export const pageLink = (document: Document): string | null => webAddress("", document);

/** Where a row's or a tile's name or picture leads. Its other links remove it or edit it. */
export function productLink(name: Element, box: Element): string | null {
  const link = name.closest("a[href]") ?? box.querySelector("a[href] img")?.closest("a");
  const href = link?.getAttribute("href")?.trim();
  // An empty link leads to this page, and a checkout's address holds its secrets.
  return href && !href.startsWith("#") ? webAddress(href, box.ownerDocument) : null;
}
