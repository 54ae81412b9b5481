import { siteNameOf } from "@/lib/base/hosts";
import { fold, squash } from "@/lib/base/text";
import {
  LEGAL_FORM,
  NOT_A_NAME,
  ROLE_AFTER_NAME,
  ROLE_BEFORE_NAME,
  SHARED_DOMAIN,
} from "../vocabulary/parties";

const MAX_NAME_LENGTH = 60;
const MAX_NAME_WORDS = 4;
const ADDRESS_OR_LINK = /[(<]?[\w.+-]{1,64}@.*|\(?https?:.*/;
/** A name within a sentence ends at punctuation, or at a word that goes on about something else. */
const END_OF_NAME =
  /[!?|(#[:;。]|\.(?: |$)|, | [-–—] | \d{4}| [$£€]| (?:on|for|using|with|has|have|was|is|are|ending|continues|today|and|gesendet|gezahlt|ist|wurde|vom|a été|est|du|el \d+|ha sido|została)\b/;

/** "our website", as against "eBay" or "The Corner Shop". */
const ORDINARY_WORDS = /^\p{Ll}+ /u;

export function tidyName(written: string): string | null {
  let name = written
    .slice(0, 200)
    .replace(ADDRESS_OR_LINK, "")
    .replace(/[®™"“”]|\p{Extended_Pictographic}/gu, "")
    .trim();
  name = name.slice(0, LEGAL_FORM.exec(fold(name))?.index).replace(/株式会社|有限会社/, "");
  name = name.replace(/^[\s|:,.-]+|[\s|:,.!-]+$/g, "");
  const isName = /\p{L}/u.test(name) && name.length <= MAX_NAME_LENGTH && !NOT_A_NAME.test(fold(name));
  return isName ? name : null;
}

/** The name that starts `text`, which is the rest of a sentence. */
export function nameAtStart(text: string): string | null {
  const rest = text.trimStart();
  const name = tidyName(rest.slice(0, END_OF_NAME.exec(rest)?.index));
  return name && !ORDINARY_WORDS.test(name) ? name : null;
}

/** "Acme Customer Care" → "Acme"; "Jo from Acme" → "Acme"; "Acme via Shopify" → "Acme". */
export function nameOfSender(displayName: string): string | null {
  let name = displayName
    .slice(0, 200)
    .replace(/ \(?via .*| [|•] .*/i, "")
    .replace(/^\p{Lu}\p{Ll}+ (?:from|at|@) /u, "");
  for (let pass = 0; pass < 2; pass++) {
    name = name.slice(ROLE_BEFORE_NAME.exec(fold(name))?.[0].length);
    name = name.slice(0, ROLE_AFTER_NAME.exec(fold(name))?.index);
  }
  return tidyName(name);
}

/** "mail.acme.co.uk" → "acme". Null for a domain that many share. */
export function brandOfDomain(host: string): string | null {
  const brand = siteNameOf(host);
  return brand && !SHARED_DOMAIN.test(brand) ? brand : null;
}

export const brandOfAddress = (address: string): string | null =>
  brandOfDomain(address.slice(address.indexOf("@") + 1));

/** How the mail itself writes a domain's name: "homedepot" → "Home Depot". */
export function spellingOf(brand: string, texts: string[]): string {
  const wanted = squash(brand);
  for (const text of texts.filter((candidate) => squash(candidate).includes(wanted))) {
    const words = text.split(/[\s|/@.,:;!()]+/);
    for (const [start, word] of words.entries()) {
      if (!/\p{Lu}/u.test(word) || !wanted.startsWith(squash(word))) continue;
      for (let count = 1; count <= MAX_NAME_WORDS; count++) {
        const spelling = words.slice(start, start + count).join(" ");
        if (squash(spelling) === wanted) return spelling.replace(/^[^\p{L}\p{N}]+|[®™]/gu, "");
      }
    }
  }
  return brand.replace(/(?:^|-)\p{L}/gu, (start) => start.replace("-", " ").toUpperCase());
}
