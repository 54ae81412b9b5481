// The plain forms, as docs/notes.md lists them. A sentence is in one only when the form uses up every word.
import type { Section } from "@/lib/catalog/rules/headings";
import type { Reading } from "@/lib/catalog/rules/reading";
import { CONDITIONS, HOURS, LIMIT_TERMS, OVER, PERIOD, periodIn, soFar, sum, UNDER } from "./clauses";
import { complete, type Fields, mark, match, means, type Phrase, slot, take, words } from "./grammar";
import type { Place } from "./lines";
import * as the from "./slots";

const forms = ({ clauses = [], ...fields }: Fields & { clauses?: Phrase[] }, phrases: Phrase[]) =>
  phrases.map((phrase) => ({ clauses, phrase: words`^${means(fields)}${phrase}$` }));
const under = (heading: Section) => slot("", (_, { section }) => section === heading && {});
/** Under "Triggers" or "Things I own", "No coffee" is a state of affairs. */
const amongRules = slot("", (_, { section }) => section !== "triggers" && section !== "owned" && {});
const given = (field: keyof Fields) => slot("", (_, __, found) => found[field] !== undefined && {});

/** An exception is read first, so that no condition inside it is taken for the rule's. */
const EXCEPT = words`(except( for)?|excluding) ${the.exceptions}`;
const AGAINST = [EXCEPT, OVER, ...CONDITIONS];
const SAVED = [words`${soFar} saved( so far)?|(saved|current) ${soFar}`];
const OF_A_LIMIT = [EXCEPT, ...LIMIT_TERMS, ...PERIOD, words`\(([$€£]|[A-Z]{3})\)(?= +[①-⑳])`];
const overdrawn = slot("", (_, __, { amount }) => ({ amount: `-${amount}` }));
const IS = words`(:| [-–—=])? ((target|balance) )?`;

const RULES = [
  forms({ kind: "ban", clauses: AGAINST }, [
    words`no (online )?(shopping|spending|purchases)|buy nothing|nothing${given("amount")}`,
    words`no (((more )?new|buying( from)?) ${the.wares}|(shopping|spending) (at|on) ${the.wants})`,
    words`(don'?t|do not|never|stop) buy(ing)? (anything|(any )?(more |new |another |from )?${the.wares})`,
    words`no (more )?${the.goods}${amongRules}`,
    words`${under("rules")}(i|we) have enough ${the.wants}`,
  ]),
  forms({ kind: "wait", clauses: AGAINST }, [
    words`sleep on ${the.anything}${given("amount")}`,
    words`wait ((\d+|a|one|two|three) (hour|day|week)s? (on|before buying)|before buying) ${the.anything}`,
  ]),
  forms({ kind: "allowance", clauses: [EXCEPT, UNDER, ...CONDITIONS] }, [
    words`${the.anything} (is|are) (always |${given("amount")})(fine|ok|okay|allowed)`,
  ]),
  forms({ kind: "goal", aim: "cut-back" }, [words`(cut (back|down)|spend less) on ${the.habits}`]),
  forms({ kind: "goal", aim: "save", clauses: SAVED }, [
    words`sav(e|ing)( up)?( ${sum})?( for ${the.name})?`,
    words`${under("saving")}(${the.goal}${IS}${sum}|(?=an? |\S+$)${the.name})`,
  ]),
  forms({ kind: "goal", aim: "repay", clauses: SAVED }, [
    words`pay off (${sum}( on ${the.name})?|${the.name})`,
  ]),
  forms({ kind: "goal", aim: "pursue" }, [
    words`(learn(ing)?|train(ing)? for|working on:) ${the.skill}|${under("pursuits")}${the.pursuit}`,
  ]),
  forms({ kind: "trigger", clauses: HOURS }, [
    words`i shop|(watch for )?shopping|watch for ${the.temptations}`,
    words`${the.temptations} (gets? me( every time)?|(is|are) my weak( spots?|ness))`,
    words`${under("triggers")}($|${the.temptations})`,
  ]),
].flat();

const FACTS = [
  forms({ kind: "limit", clauses: OF_A_LIMIT }, [
    words`${the.limit}(: (limit|budget|max|cap) ${sum}|${IS}${sum} ?max)`,
    words`${the.listedLimit}${IS}${sum}`,
    words`(i|we) allow (myself |ourselves )?${sum} for ${the.limit}${given("period")}`,
  ]),
  forms({ kind: "income", clauses: PERIOD }, [words`${the.income}${IS}${sum}`]),
  forms({ kind: "balance" }, [
    words`${the.account}${IS}(${sum}|-${sum}${overdrawn})`,
    words`(i|we) owe ${sum} (on|to) (my |our |the )?${the.name}${means({ account: "debt" })}`,
    words`(i|we) have ${sum} in ${the.kindOfAccount}( at ${the.name})?`,
  ]),
  forms({ kind: "bill", clauses: PERIOD }, [words`${the.bill}${IS}${sum}`]),
  forms({ kind: "owned" }, [words`(i|we) (already )?own ${the.belongings}`]),
].flat();

const ALL = [...RULES, ...FACTS];
/** In State.md, "No car" is a fact about someone's life and no promise. */
const FORMS = { "Goals.md": ALL, "Budget.md": ALL, "State.md": FACTS, "Behavior.md": RULES };

export function readPlain(sentence: string, place: Place): Reading | null {
  const marked = mark(sentence, place);
  if (new Set(marked.amounts.map(({ sum }) => sum.currency)).size > 1) return null;
  for (const { clauses, phrase } of FORMS[place.note]) {
    const { fields, rest } = take(marked.text, clauses, marked);
    const read = match(rest, phrase, marked, fields);
    const reading = read && complete({ period: periodIn(place.context), ...read }, place);
    if (reading) return reading;
  }
  return null;
}
