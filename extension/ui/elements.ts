type Tag = keyof HTMLElementTagNameMap;
type Attributes = Record<string, string>;
export type Child = Node | string | null | false;

/** Strings become text nodes, so a shop's words can never become markup. */
export function el<T extends Tag>(
  tag: T,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[T] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/** Only a person can press it, and not with the second half of a double click that was meant for the shop. */
export function button(label: string, attributes: Attributes, onPress: () => unknown): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => event.isTrusted && event.detail <= 1 && onPress());
  return element;
}

/**
 * A page can search even a closed shadow tree with `window.find`, and so spell out its text letter by letter.
 * Text that a style sheet draws from an attribute cannot be found, and screen readers still read it.
 */
export const privateText = (tag: Tag, text: string, className = ""): HTMLElement =>
  el(tag, { "data-text": text, class: className });

export const orb = (): HTMLElement => el("span", { class: "orb", "aria-hidden": "true" });
