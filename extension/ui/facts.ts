import type { Evidence } from "@/lib/features/checkout/contract";
import { el, privateText } from "./elements";

const MAX_FACTS = 3;

/** In a new tab, so that the pause stays, and the shop never sees the address. */
function privateLink(text: string, href: string, className = ""): HTMLElement {
  return el("a", { "data-text": text, class: className, href, target: "_blank", rel: "noreferrer" });
}

function factRow({ text, link, fixLink, isGuess }: Evidence, home: string | null): HTMLElement {
  const parts = [
    isGuess ? privateText("span", "A guess", "guess") : null,
    home && link ? privateLink(text, home + link) : privateText("span", text),
    home && fixLink ? privateLink("This is wrong", home + fixLink, "fix") : null,
  ];
  return el("li", {}, ...parts.flatMap((part) => (part ? [part, " "] : [])));
}

/** The weightiest facts, each leading to its source and to its correction. */
export function factList(evidence: Evidence[], home: string | null): HTMLElement | null {
  const rows = evidence.slice(0, MAX_FACTS).map((fact) => factRow(fact, home));
  return rows.length > 0 ? el("ul", { id: "facts", class: "facts" }, ...rows) : null;
}
