import { squash } from "@/lib/base/text";
import { metaOf } from "./declared/open-graph";
import { type Run, runsOf, textOf, tidy } from "./dom";
import type { Surroundings } from "./other-products";
import { addressOf, type Page } from "./page";
import { containment, similarity } from "./similarity";
import { TITLE_EXTRA_NAME, TITLE_NAME } from "./vocabulary";

export interface Title {
  name: string;
  /** Where the page shows it. */
  element: Element | null;
}

const MAX_NAME_LENGTH = 300;
const MAX_PRICE_LENGTH = 16;
const MAX_HEADINGS = 200;
const TITLE_SEPARATOR = / [|–—·•»:-]{1,2} |: (?=\S+\.[a-z]{2,3}\b)|(?<=\.[a-z]{2,3}): |\|/;
/** Below this a heading is not about the product, and the page's own title is the better name. */
const MIN_HEADING_SCORE = 1;
const JUMP_LINK = 'a[href^="#"]:not([href="#"])';
const CALL_TO_BUY = /^Buy (?=\p{Lu})/u;
const SAME_NAME = 0.7;
const HEADS_PRICE = 0.5;
/** In runs of text. */
const MAX_RUNS_TO_PRICE = 25;
const DOUBTS = { logo: 1.5, otherProduct: 1, hidden: 0.4, inFrame: 0.2 };

function isShopName(text: string, document: Document): boolean {
  const host = addressOf(document)?.hostname.replace(/^(?:www|shop|store)\./, "") ?? "";
  const names = [metaOf(document, "og:site_name"), host, host.split(".")[0] ?? ""].map(squash);
  return names.includes(squash(text));
}

/** "Linen shirt | Men | Acme" without the shop and the aisle. */
function withoutShop(title: string, document: Document): string {
  const parts = title
    .slice(0, MAX_NAME_LENGTH)
    .split(TITLE_SEPARATOR)
    .map(tidy)
    .filter((part) => !isShopName(part, document));
  const longest = Math.max(...parts.map((part) => part.length));
  return parts.find((part) => part.length >= longest / 2) ?? "";
}

/** What the page calls itself outside its body. */
export const pageTitles = (document: Document): string[] =>
  [metaOf(document, "og:title"), tidy(document.title)]
    .filter(Boolean)
    .map((title) => title.slice(0, MAX_NAME_LENGTH));

function headingText(element: Element, { looks, prices }: Page): string {
  const tags = prices.filter(
    (price) => price.text.length < MAX_PRICE_LENGTH && element.contains(price.element.parentNode),
  );
  const isPrice = (run: Run) => tags.some((tag) => tag.element.contains(run.element));
  const isExtra = (run: Run) =>
    run.element !== element &&
    (TITLE_EXTRA_NAME.test(looks.names(run.element)) || run.element.matches(JUMP_LINK));
  const shown = runsOf(element).filter(
    (run) => !looks.isHidden(run.element) && !isPrice(run) && !isExtra(run),
  );
  return (shown.map((run) => run.text).join(" ") || textOf(element)).replace(CALL_TO_BUY, "");
}

function headingWeight(element: Element, page: Page): number {
  const named =
    TITLE_NAME.test(page.looks.names(element)) || element.getAttribute("itemprop") === "name" ? 0.6 : 0;
  if (element.localName === "h1") return 1.2 + named / 2;
  return named + (element.localName === "h2" || element.localName === "h3" ? 0.2 : 0);
}

/** With no h1, any text that repeats the page's title may be its heading. */
function possibleHeadings(page: Page, names: string[]): Element[] {
  const hasH1 = page.elements.some((element) => element.localName === "h1");
  const repeatsName = ({ text }: Run) =>
    text.length <= MAX_NAME_LENGTH && names.some((name) => similarity(text, name) > SAME_NAME);
  const echoes = new Set(hasH1 ? [] : page.lines.filter(repeatsName).map((line) => line.element));
  return page.elements
    .filter((element) => echoes.has(element) || headingWeight(element, page) > 0)
    .slice(0, MAX_HEADINGS);
}

/** Whether a price follows soon, and before the next heading. A brand or an aisle stands above the product's name. */
function headsPrice(heading: Element, headings: Element[], { prices, positionOf }: Page): boolean {
  const from = positionOf(heading);
  const next = headings.map(positionOf).find((position) => position > from) ?? Number.POSITIVE_INFINITY;
  return prices.some(
    ({ position }) => position > from && position < Math.min(next, from + MAX_RUNS_TO_PRICE),
  );
}

/** The heading that agrees best with the page's title and markup. Shops also put logos and slogans in an h1. */
export function findTitle(page: Page, around: Surroundings, declaredNames: string[]): Title | null {
  const { document, looks } = page;
  const titles = pageTitles(document);
  const shortTitles = titles.map((title) => withoutShop(title, document));
  const agreement = (name: string, others: string[]) =>
    Math.max(0, ...others.map((other) => (3 * similarity(name, other) + containment(name, other)) / 4));

  const headings = possibleHeadings(page, [...shortTitles, ...declaredNames.slice(0, 1)])
    .map((element) => ({ element, name: headingText(element, page) }))
    .filter(
      ({ name }) => /\p{L}/u.test(name) && name.length <= MAX_NAME_LENGTH && !isShopName(name, document),
    );
  const elements = headings.map(({ element }) => element);

  const [best] = headings
    .map(({ element, name }) => {
      const isAside =
        around.tileAround(element) ?? (element.localName !== "h1" && around.shelfAround(element));
      const isLogo = /\blogo\b/.test(looks.names(element)) || element.querySelector('a[href="/"]') !== null;
      const doubt =
        (isLogo ? DOUBTS.logo : 0) +
        (isAside ? DOUBTS.otherProduct : 0) +
        (looks.isHidden(element) ? DOUBTS.hidden : 0) +
        (around.frameAround(element) ? DOUBTS.inFrame : 0);
      const support = 1.5 * agreement(name, [...titles, ...shortTitles]) + agreement(name, declaredNames);
      const placing = doubt === 0 && headsPrice(element, elements, page) ? HEADS_PRICE : 0;
      return { element, name, score: headingWeight(element, page) + support + placing - doubt };
    })
    .sort((a, b) => b.score - a.score);
  if (best && best.score >= MIN_HEADING_SCORE) return best;

  const name = declaredNames[0] ?? shortTitles.find(Boolean) ?? best?.name;
  if (!name) return null;
  const shown = page.lines.find(
    (line) => similarity(line.text, name) > SAME_NAME && !around.frameAround(line.element),
  );
  const isPartOfTitle = shown && declaredNames.length === 0 && name.includes(shown.text);
  return { name: isPartOfTitle ? shown.text : name, element: shown?.element ?? null };
}
