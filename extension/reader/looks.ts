import { lineage, perElement } from "./dom";
import { checkTime } from "./time-limit";

const NAMING_ATTRIBUTE = /^(?:class|id|itemprop|data-(?:test|qa|auto|cy|price-type|component|selenium|hook))/;
const MAX_NAME_LENGTH = 300;
const STRIKING_TAGS = new Set(["s", "del", "strike"]);
const HIDING_CLASS = /(?:^| )(?:hidden|hide|d-none|is-hidden|ng-hide)(?: |$)/;
const SHOWN_AT_SOME_WIDTH = /[:-](?:block|flex|grid|inline)/;
const BODY_FONT_PX = 16;

/** What the shop's developers called an element, as words: "priceBlock_old" gives "price block old". */
function namesOf(element: Element): string {
  const values = element
    .getAttributeNames()
    .filter((name) => NAMING_ATTRIBUTE.test(name))
    .map((name) => element.getAttribute(name)?.slice(0, MAX_NAME_LENGTH));
  return [element.localName, ...values]
    .join(" ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ");
}

/** How the elements of one page look and what they are called, each worked out once. */
export function looksOf(document: Document, deadline: number) {
  // Every slow step of a reading asks about looks, which makes this the place to cut one short.
  const inTime =
    <T>(ask: (element: Element) => T) =>
    (element: Element) => {
      checkTime(deadline);
      return ask(element);
    };

  const styleOf = perElement((element) => document.defaultView?.getComputedStyle(element));
  const names = inTime(perElement(namesOf));
  // A saved page has no layout and has lost its style sheets, so class names must stand in for them.
  const isLaidOut = document.documentElement.clientWidth > 0;

  const hides = perElement((element) => {
    const classes = element.getAttribute("class") ?? "";
    if (!isLaidOut && HIDING_CLASS.test(classes) && !SHOWN_AT_SOME_WIDTH.test(classes)) return true;
    return styleOf(element)?.display === "none";
  });

  const strikes = perElement((element) => {
    const style = styleOf(element);
    const decoration = `${style?.textDecoration} ${style?.textDecorationLine}`;
    return STRIKING_TAGS.has(element.localName) || decoration.includes("line-through");
  });

  function fontPx(element: Element): number {
    for (const each of lineage(element)) {
      const [, size, unit] = /^([\d.]+)(px|r?em)$/.exec(styleOf(each)?.fontSize ?? "") ?? [];
      if (size) return Number(size) * (unit === "px" ? 1 : BODY_FONT_PX);
    }
    return BODY_FONT_PX;
  }

  return {
    names,
    isHidden: inTime((element) => lineage(element).some(hides) || styleOf(element)?.visibility === "hidden"),
    isStruck: inTime((element) => lineage(element).some(strikes)),
    /** 1 for body text. */
    fontScale: (element: Element) => fontPx(element) / BODY_FONT_PX,
  };
}

export type Looks = ReturnType<typeof looksOf>;
