import { asBuyControl, type BuyControl } from "./buy-controls";
import { type Run, walk } from "./dom";
import { joinPrices } from "./lines";
import { looksOf } from "./looks";
import { findPrices } from "./prices";
import { checkTime } from "./time-limit";

/** Everything that the reader needs of a page, gathered in one pass. */
export function surveyPage(document: Document, deadline: number) {
  const runs: Run[] = [];
  const positions = new Map<Element, number>();
  const buyControls: BuyControl[] = [];
  walk(document.body ?? document.documentElement, {
    run: (run) => runs.push(run),
    element(element) {
      checkTime(deadline);
      positions.set(element, runs.length);
      const control = asBuyControl(element);
      if (control) buyControls.push(control);
    },
  });
  const looks = looksOf(document, deadline);
  const lines = joinPrices(runs);
  return {
    document,
    deadline,
    looks,
    lines,
    buyControls,
    elements: [...positions.keys()],
    prices: findPrices(lines, looks),
    /** How many runs of text come before an element: a distance that needs no layout. */
    positionOf: (element: Element) => positions.get(element) ?? 0,
  };
}

export type Page = ReturnType<typeof surveyPage>;

/** The page's address. A saved page has only the one that it states. */
export function addressOf(document: Document): URL | null {
  const stated = [
    document.URL,
    document.querySelector('link[rel="canonical"]')?.getAttribute("href"),
    document.querySelector('meta[property="og:url"]')?.getAttribute("content"),
    document.querySelector("base")?.getAttribute("href"),
  ].find((address) => address?.startsWith("http") && URL.canParse(address));
  return stated ? new URL(stated) : null;
}
