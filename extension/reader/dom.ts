/** The reader also runs outside a browser, where `Node` and `Element` are not globals. */
const ELEMENT_NODE = 1;
const TEXT_NODE = 3;

/** Never entered: code, and everything that a person types into or picks from. */
const UNREAD = new Set("script style noscript template svg iframe textarea select input".split(" "));

const isUnread = (element: Element): boolean =>
  UNREAD.has(element.localName) || (element.getAttribute("contenteditable") ?? "false") !== "false";

export const isElement = (node: EventTarget): node is Element =>
  "nodeType" in node && node.nodeType === ELEMENT_NODE;

export const tidy = (text: string | null | undefined): string =>
  (text ?? "")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

function parentOf(node: Node): Element | null {
  const parent: (Node & { host?: Element }) | null = node.parentNode;
  return parent && (isElement(parent) ? parent : (parent.host ?? null));
}

/** The element and those around it, innermost first, short of the body. */
export function lineage(element: Element): Element[] {
  const line: Element[] = [];
  for (let at: Element | null = element; at && at.localName !== "body"; at = parentOf(at)) line.push(at);
  return line;
}

/** The innermost element that holds both, and the steps up to it from the farther one. */
export function meeting(a: Element, b: Element): { element: Element; steps: number } {
  const [fromA, fromB] = [lineage(a), lineage(b)];
  const element = fromA.find((each) => fromB.includes(each));
  if (!element) return { element: a.ownerDocument.body, steps: Math.max(fromA.length, fromB.length) };
  return { element, steps: Math.max(fromA.indexOf(element), fromB.indexOf(element)) };
}

export const isInside = (element: Element, outer: Element): boolean =>
  outer.localName === "body" || lineage(element).includes(outer);

/** The radio button or checkbox that an element is the label of. */
export function choiceAround(element: Element): Element | null {
  const label = element.closest("label")?.control;
  return label?.matches('[type="radio"], [type="checkbox"]') ? label : element.closest('[role="radio"]');
}

/** A piece of text and the element that holds it. */
export interface Run {
  text: string;
  element: Element;
}

/** Visits the elements and text under `root` in reading order, open shadow trees included. */
export function walk(root: Element, visit: { run(run: Run): void; element?(element: Element): void }): void {
  const waiting: Node[] = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (isElement(node)) {
      visit.element?.(node);
      if (isUnread(node)) continue;
      for (const parent of [node, node.shadowRoot]) {
        for (let child = parent?.lastChild; child; child = child.previousSibling) waiting.push(child);
      }
    } else if (node.nodeType === TEXT_NODE) {
      const [text, element] = [tidy(node.nodeValue), parentOf(node)];
      if (text && element) visit.run({ text, element });
    }
  }
}

export function runsOf(root: Element): Run[] {
  const runs: Run[] = [];
  walk(root, { run: (run) => runs.push(run) });
  return runs;
}

export const textOf = (element: Element): string =>
  runsOf(element)
    .map((run) => run.text)
    .join(" ");

/** Remembers an answer for each element. Make a new one for each reading, since pages change. */
export function perElement<T>(compute: (element: Element) => T): (element: Element) => T {
  const known = new Map<Element, { answer: T }>();
  return (element) => {
    const entry = known.get(element) ?? { answer: compute(element) };
    known.set(element, entry);
    return entry.answer;
  };
}
