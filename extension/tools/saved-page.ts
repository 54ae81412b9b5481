import { isUtf8 } from "node:buffer";
import { JSDOM, VirtualConsole } from "jsdom";

const READ_PROPERTIES = ["display", "visibility", "text-decoration", "text-decoration-line", "font-size"];
const CLASS_IN_SELECTOR = /\.(-?[a-z_][\w-]*)(?![\w\\-])/gi;

const isStyleRule = (rule: CSSRule): rule is CSSStyleRule => "selectorText" in rule;

/** jsdom tries every rule on every element, so those that cannot matter to the reader are dropped. */
function pruneStyles(document: Document): void {
  const classes = new Set(
    [...document.querySelectorAll("[class]")].flatMap((element) => [...element.classList]),
  );
  const matters = (rule: CSSRule) =>
    isStyleRule(rule) &&
    READ_PROPERTIES.some((name) => rule.style.getPropertyValue(name)) &&
    rule.selectorText
      .split(",")
      .some((selector) =>
        [...selector.matchAll(CLASS_IN_SELECTOR)].every(([, name = ""]) => classes.has(name)),
      );

  for (const sheet of document.styleSheets) {
    for (const [index, rule] of [...Array.from(sheet.cssRules).entries()].reverse()) {
      if (!matters(rule)) sheet.deleteRule(index);
    }
  }
}

/** A document as a browser would parse it. jsdom runs no script and fetches nothing unless it is asked to. */
export function openSavedPage(bytes: Buffer): Document {
  // A browser saves a page as UTF-8, whatever encoding the page still declares.
  const source = isUtf8(bytes) ? bytes.toString() : bytes;
  const { document } = new JSDOM(source, { virtualConsole: new VirtualConsole() }).window;
  pruneStyles(document);
  return document;
}
