import { fold } from "@/lib/base/text";
import { phrases, wordSet } from "@/lib/base/word-list";
import { BRANDS, type Brand, brandsNamedIn, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { lineage, textOf } from "../reader/dom";

const TYPED_IN = new Set(["text", "tel", "number"]);
const MEMBERSHIP = phrases(
  "member*, loyalty*, rewards?, frequent (guest|stay*|fl[yi]er|travell?er|renter), mitglied*, vielflieger*, fidelite, socio",
);
const NUMBER = phrases("number, no, num, nr, id, #, account, nummer, numero, mitglied*nummer");
const SOMETHING_ELSE = phrases(`
  password, passcode, pin, cvv, cvc, credit, debit, payment, cc, (last|first|full) name, surname, phone, mobile, zip,
  promo*, coupon, voucher, offer, gift, corporate, group, points, search, confirmation, reservation number, aaa, aarp, caa,
  known travell?er, ktn, redress, passport number, licen[cs]e, ticket, booking, discount, cdp, awd, partner`);
/** A label with any other word, as in "Airline member number", may be about another club. */
const PLAIN_WORDS = wordSet(
  "your, enter, add, optional, program, programme, card, guest, frequent, stay, flyer, flier, traveler, traveller, de, du",
);

const OF_AN_AIRLINE = phrases("frequent fl[yi]er, vielflieger*");
/** How far up from a field to look for the list of programs that goes with it. */
const LEVELS_TO_A_LIST = 3;

const spaced = (parts: (string | null | undefined)[]) =>
  fold(
    parts
      .join(" ")
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .replace(/[_-]/g, " "),
  ).trim();

/** What the guest reads, or with no label, what the developers called it. */
function labelOf(field: HTMLInputElement): string {
  const labelledBy = field.ownerDocument.getElementById(field.getAttribute("aria-labelledby") ?? "");
  const labels = [...(field.labels ?? []), ...(labelledBy ? [labelledBy] : [])].map(textOf);
  const shown = spaced([...labels, field.getAttribute("aria-label")]) || spaced([field.placeholder]);
  return shown || spaced([field.name || field.id]);
}

/** Beside a frequent flyer field stands a list of programs, and the field is for the one that is chosen. */
function isSetToAnother(field: HTMLInputElement, brand: Brand): boolean {
  const lists = lineage(field)
    .slice(1, 1 + LEVELS_TO_A_LIST)
    .flatMap((around) => [...around.querySelectorAll("select")]);
  const names = (option: HTMLOptionElement) => brandsNamedIn(option.text);
  const list = lists.find(({ options }) => [...options].some((option) => names(option).includes(brand)));
  const chosen = list?.options[list.selectedIndex];
  return chosen !== undefined && chosen.value !== "" && !names(chosen).includes(brand);
}

function fitOf(field: HTMLInputElement, brand: Brand): "own" | "plain" | "possible" | null {
  const label = labelOf(field);
  const names = spaced([field.name, field.id, field.getAttribute("autocomplete")]);
  const isNamed = (each: Brand) => PROGRAMS[each].mention.test(label) || PROGRAMS[each].mention.test(names);
  if (SOMETHING_ELSE.test(label) || BRANDS.some((each) => each !== brand && isNamed(each))) return null;
  const isForAirline = OF_AN_AIRLINE.test(label) && PROGRAMS[brand].kind !== "airline";
  if (isForAirline || (!isNamed(brand) && isSetToAnother(field, brand))) return null;
  // "Honors number or email" takes the number, and "Member email" does not.
  if (!NUMBER.test(label) && (SOMETHING_ELSE.test(names) || /mail|name/.test(`${label} ${names}`)))
    return null;

  if (isNamed(brand) && (NUMBER.test(label) || MEMBERSHIP.test(label))) return "own";
  if (!MEMBERSHIP.test(label)) return isNamed(brand) ? "possible" : null;
  const isPlain = (word: string) => PLAIN_WORDS.has(word) || MEMBERSHIP.test(word) || NUMBER.test(word);
  return (label.match(/\p{L}+/gu) ?? []).every(isPlain) ? "plain" : "possible";
}

/** The field for this program's number. Where that is in doubt, only the one that the guest was last in. */
export function findNumberField(
  document: Document,
  brand: Brand,
  lastFocused: EventTarget | null,
): HTMLInputElement | undefined {
  const fields = [...document.querySelectorAll("input")]
    .filter(
      (field) => TYPED_IN.has(field.type) && !field.disabled && !field.readOnly && field.checkVisibility(),
    )
    .map((field) => ({ field, fit: fitOf(field, brand) }));
  const [own = [], plain = []] = ["own", "plain"].map((wanted) => fields.filter(({ fit }) => fit === wanted));
  const best = own.length > 0 ? own : plain;
  const eligible = best.length > 0 ? best : fields.filter(({ fit }) => fit !== null);
  const chosen = eligible.find(({ field }) => field === lastFocused);
  return (chosen ?? (best.length === 1 ? best[0] : undefined))?.field;
}
