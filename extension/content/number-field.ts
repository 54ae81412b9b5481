import { fold } from "@/lib/base/text";
import { phrases, wordSet } from "@/lib/base/word-list";
import { HOTEL_BRANDS, type HotelBrand } from "@/lib/catalog/loyalty/hotel-senders";
import { PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { textOf } from "../reader/dom";

const TYPED_IN = new Set(["text", "tel", "number"]);
const MEMBERSHIP = phrases("member*, loyalty*, rewards?, frequent (guest|stay*), mitglied*, fidelite, socio");
const NUMBER = phrases("number, no, num, nr, id, #, account, nummer, numero, mitglied*nummer");
const SOMETHING_ELSE = phrases(`
  password, passcode, pin, cvv, cvc, credit, debit, payment, cc, (last|first|full) name, surname, phone, mobile, zip,
  promo*, coupon, voucher, offer, gift, corporate, group, points, search, confirmation, reservation number, aaa, aarp, caa`);
/** A label with any other word, as in "Airline member number", may be about another club. */
const PLAIN_WORDS = wordSet(
  "your, enter, add, optional, program, programme, card, guest, frequent, stay, de, du",
);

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

function fitOf(field: HTMLInputElement, brand: HotelBrand): "own" | "plain" | "possible" | null {
  const label = labelOf(field);
  const names = spaced([field.name, field.id, field.getAttribute("autocomplete")]);
  const isNamed = (each: HotelBrand) =>
    PROGRAMS[each].mention.test(label) || PROGRAMS[each].mention.test(names);
  if (SOMETHING_ELSE.test(label) || HOTEL_BRANDS.some((each) => each !== brand && isNamed(each))) return null;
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
  brand: HotelBrand,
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
