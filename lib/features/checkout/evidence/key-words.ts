import { ENGLISH_MONTHS } from "@/lib/base/months";
import { stemsOf } from "@/lib/catalog/products/words";

/** Words that goals and titles share without being about the same thing. */
const COMMON = new Set(
  stemsOf(`the and for with from into this that than more less fewer new old all any one two three per each every
    our your own out not get got buy make keep stay start finish build learn learning practice improve become take
    save saving fund money pay off goal target saved deadline plan want need before after until end next first
    year month week day night morning evening time daily weekly hour minute spring summer fall autumn winter least about better good best
    ${ENGLISH_MONTHS.join(" ")}
    trip visit travel vacation holiday home house family life work pass complete level high priority current progress
    emergency deposit retirement credit card debt loan routine habit project twice finally
    set pack count piece size large small medium inch black white blue red green grey gray pro max plus mini ultra
    men women unisex adult edition series premium classic original wireless portable amazon basic order item cart`),
);

/** The words that say what a text is about. */
export const keyWordsOf = (text: string): Set<string> =>
  new Set(stemsOf(text).filter((word) => word.length > 2 && !COMMON.has(word) && !/^\d+$/.test(word)));

export const sharedWords = (a: Set<string>, b: Set<string>): number =>
  [...a].filter((word) => b.has(word)).length;
