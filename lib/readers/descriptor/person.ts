import { phrases } from "@/lib/base/word-list";
import { type Merchant, merchantFromName } from "@/lib/catalog/merchants";
import { titleCase } from "@/lib/catalog/merchants/clean-descriptor";
import { tradeOfName } from "@/lib/catalog/merchants/known";
import { LEGAL_FORMS, nameWords } from "@/lib/catalog/merchants/words";
import { beneficiaryIn } from "./payee";
import type { RowText } from "./role";
import { CARD_ISSUER, FROM_A_PERSON, NOT_A_PERSON, OWN_ACCOUNT, TRANSFER } from "./row-words";

const LONGEST_NAME_WORDS = 4;
const WORD = String.raw`\p{L}[\p{L}'’.-]*`;
/** "LOPEZ, MARIA", or words up to a reference, an account number or a mark. */
const NAME_AFTER_TO = new RegExp(
  String.raw`(?:^|\s)to:? (?:(${WORD}), (${WORD})|((?:${WORD} ?){2,8}))`,
  "iu",
);
const AFTER_A_NAME = /^(?:ref|reference|conf|confirmation|transaction|on|for|from|via|id|memo|x{2,})$/;
const SENT = phrases("faster payments?, standing order, sent, wire");

/** Whoever writes a name in capitals or with capitals writes a memo without. */
function nameAmong(tokens: string[]): string[] {
  const hasCapital = (token: string) => /\p{Lu}/u.test(token);
  const isPastName = (token: string, index: number) =>
    AFTER_A_NAME.test(token.toLowerCase()) ||
    (index >= 2 && (tradeOfName(token) !== null || (!hasCapital(token) && tokens.some(hasCapital))));
  const end = tokens.findIndex(isPastName);
  return end < 0 ? tokens : tokens.slice(0, end);
}

function nameAfterTo(descriptor: string): string | null {
  const [, surname, given, run] = NAME_AFTER_TO.exec(descriptor) ?? [];
  if (surname) return `${given} ${surname}`;
  return run ? nameAmong(run.trim().split(" ")).join(" ") : null;
}

function isPersonal(name: string): boolean {
  const words = nameWords(name);
  if (words.length < 2 || words.length > LONGEST_NAME_WORDS) return false;
  if (words.some((word) => /\d/.test(word) || LEGAL_FORMS.has(word))) return false;
  const plain = words.join(" ");
  if (
    name.includes(":") ||
    [NOT_A_PERSON, OWN_ACCOUNT, CARD_ISSUER, TRANSFER].some((list) => list.test(plain))
  )
    return false;
  return merchantFromName(name).category === null;
}

/** The name on a transfer that looks like a person's. It may be the user's own, which only they can say. */
export function personPaid(descriptor: string, text: RowText, payee: Merchant): string | null {
  if (payee.brand || payee.isCardStyle) return null;
  if (![TRANSFER, FROM_A_PERSON, SENT].some((list) => list.test(text.all))) return null;
  const name =
    beneficiaryIn(descriptor) ?? nameAfterTo(descriptor) ?? (payee.isUnnamed ? "" : payee.writtenName);
  // A payee's name is cut before its legal form.
  const next = text.descriptor.split(`${nameWords(name).join(" ")} `)[1]?.split(" ")[0] ?? "";
  return isPersonal(name) && !LEGAL_FORMS.has(next) ? titleCase(name) : null;
}

/** The same for "LOPEZ, MARIA" and "Maria Lopez". */
export const personKeyOf = (name: string): string => nameWords(name).sort().join(" ");
