import { mentionedProducts } from "@/lib/catalog/products/classify";
import type { Belongings } from "@/lib/catalog/rules/types";
import type { Passage } from "./passages";

const LISTS_WHAT_IS_OWNED =
  /\b(?:own(?:ed|s)?:?$|already (?:have|own|got)|(?:i|we) have:?$|belongings|possessions|inventory)/i;
const SAYS_IT_IS_OWNED =
  /^(?:(?:i|we)(?:'ve)? )?(?:already |also |just |recently )?(?:owns?|owned|have(?! to| been)|got|bought)\b/i;
/** A thing that is lacking, wanted or failing is no reason to go without another. */
const NOT_IN_GOOD_ORDER =
  /\b(?:no|not|\w+n't|broken?|dying|dead|died|cracked|worn|failing|old|ancient|last legs|needs?|wants?|replac\w+|sold|lost|sav(?:ed|ing)|aside|loan|fund)\b/i;

/** The lasting things that State.md says the user has, which no receipt may show. */
export function readBelongings(passages: Passage[]): Belongings[] {
  return passages
    .filter(({ note, isHeading }) => note === "State.md" && !isHeading)
    .flatMap(({ note, context, sentences }) => {
      const isListed = LISTS_WHAT_IS_OWNED.test(context[0] ?? "");
      return sentences.flatMap(({ text }) => {
        if (!(isListed || SAYS_IT_IS_OWNED.test(text)) || NOT_IN_GOOD_ORDER.test(text)) return [];
        const kinds = mentionedProducts(text)
          .filter(({ durable }) => durable)
          .map(({ kind }) => kind);
        return kinds.length > 0 ? { note, text, kinds } : [];
      });
    });
}
