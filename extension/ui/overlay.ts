import { el } from "./elements";

/** ui/overlay.css, bundled. The build defines it. */
declare const OVERLAY_CSS: string;

/** Shops close their drawers on an outside click and take keys as shortcuts. Ours are not for them. */
const CONTAINED_EVENTS = "click pointerdown mousedown focusin keydown keyup keypress beforeinput input".split(
  " ",
);

/** A closed shadow tree on top of the page: the page's scripts cannot read it, and its styles do not reach it. */
export function mountOverlay() {
  const host = el("div");
  const shadow = host.attachShadow({ mode: "closed" });
  // A constructed sheet, since a shop's content security policy may forbid a style element.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(OVERLAY_CSS);
  shadow.adoptedStyleSheets = [sheet];

  const root = el("div", { class: "keepsake", lang: "en", dir: "ltr" });
  for (const type of CONTAINED_EVENTS) root.addEventListener(type, (event) => event.stopPropagation());
  shadow.append(root);
  document.documentElement.append(host);
  return { root, remove: () => host.remove() };
}
