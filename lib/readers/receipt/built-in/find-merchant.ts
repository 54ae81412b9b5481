import { fold, squash } from "@/lib/base/text";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { cellsOf, type Line, says, toLine } from "../text/lines";
import { ACTION, GREETING } from "../vocabulary/items";
import { CARD_SPEND, INSTALMENT_PAID } from "../vocabulary/kinds";
import {
  BANK,
  BEFORE_MERCHANT,
  BEFORE_PAYEE,
  BEFORE_SHOP,
  CHARITY_BANK,
  GO_BETWEEN_FIELD,
  LEGAL_FORM,
  LENDER,
  PAYEE_LABEL,
  PAYMENT_SERVICE,
  SIGN_OFF,
} from "../vocabulary/parties";
import { brandOfAddress, brandOfDomain, nameAtStart, nameOfSender, spellingOf, tidyName } from "./names";

interface Parties {
  merchant: string | null;
  /** The payment service that sent the receipt on the merchant's behalf. */
  processor: string | null;
  /** A bank or a lender thanks for a payment: a card or an instalment was paid off. */
  isRepayment?: boolean;
}

const HEADLINE_LINES = 12;
const FOOTER_LINES = 12;
const MAX_LETTERHEAD_WORDS = 4;
const PROPER_NAME = /^\p{Lu}[\p{L}\d.'&-]{0,30}(?: [\p{Lu}&][\p{L}\d.'&-]{0,30}| of){0,3}$/u;
const COPYRIGHT = /(?:©|\(c\)|copyright)[\s©\d,–-]{0,20}([^.|©]{2,80}(?:\.com?\b)?)/i;
const TEAM =
  /^[-–— ]*(?:the|das|ihr|dein|your) (.{2,40}?)[ -]team\W?$|^[-–— ]*(?:team|your friends at|l'équipe|el equipo de|zespół) ([^:|\d]{2,40})$/i;
const FIELD_OR_ADDRESSEE = /:|[様님]$/;
const WEB_ADDRESS = /(?:www\.|@|^(?=\S+\.(?:com|uk|de|fr)$))((?:[a-z\d-]{1,40}\.){1,4}[a-z]{2,6})\b/g;

/** How much each place that a name turns up in says about who wrote a mail with no sender. */
const VOTES = {
  named: 5,
  team: 4,
  copyright: 3,
  company: 2,
  signature: 2,
  title: 1,
  logo: 2,
  links: 2.5,
  firstLine: 0.5,
  lastLine: 0.25,
};

function namesAfter(pattern: RegExp, lines: Line[]): string[] {
  return lines.flatMap(({ text, folded }) => {
    const match = pattern.exec(folded);
    return (match && nameAtStart(text.slice(match.index + match[0].length))) ?? [];
  });
}

function labelledPayees(lines: Line[]): string[] {
  return lines.flatMap(({ text }, index) => {
    const [label = "", value = lines[index + 1]?.text ?? ""] = text.split(/: (?:\| )?| \| /);
    return (PAYEE_LABEL.test(fold(label)) && tidyName(cellsOf(value)[0] ?? "")) || [];
  });
}

function copyrightOwner(lines: Line[]): string | null {
  const owners = lines.map(({ text }) => COPYRIGHT.exec(text)?.[1]?.replace(/all rights.*|\d{4}.*/i, ""));
  return tidyName(owners.findLast(Boolean) ?? "");
}

/** The footer's "Acme Ltd, 1 High Street". */
function companyInFooter(lines: Line[]): string | null {
  const names = lines.slice(-FOOTER_LINES).map(({ text, folded }) => {
    const name = text.slice(0, LEGAL_FORM.exec(folded)?.index ?? 0);
    return PROPER_NAME.test(name) ? name : null;
  });
  return names.findLast(Boolean) ?? null;
}

/** A letterhead or a signature, as against a greeting or a headline. */
function nameOnItsOwn(line: Line | undefined): string | null {
  if (!line || line.amounts.length > 0 || GREETING.test(line.folded) || ACTION.test(line.folded)) return null;
  const name = FIELD_OR_ADDRESSEE.test(line.text) ? null : nameAtStart(line.text);
  return name && name.split(" ").length <= MAX_LETTERHEAD_WORDS ? name : null;
}

function commonestBrand(hosts: string[]): string | null {
  const counts = new Map<string, number>();
  for (const brand of hosts.map(brandOfDomain)) if (brand) counts.set(brand, (counts.get(brand) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
}

function logoOf({ imageLabels }: OpenedDocument["markup"]): string | null {
  const label = imageLabels.find((each) => /logo/i.test(each)) ?? imageLabels[0];
  return label ? nameOfSender(label.replace(/\blogo\b/i, "")) : null;
}

/** Who wrote a mail that has no sender, or a private one: the name with the most evidence. */
function electAuthor({ markup }: OpenedDocument, lines: Line[]): string | null {
  const texts = lines.map(({ text }) => text);
  const written = lines.flatMap(({ folded }) =>
    [...folded.matchAll(WEB_ADDRESS)].map(([, host = ""]) => host),
  );
  const brand = commonestBrand([...markup.linkHosts, ...written]);
  const signOff = lines.findIndex(({ folded }) => SIGN_OFF.test(folded));
  const sources: [string | null | undefined, number][] = [
    [namesAfter(BEFORE_MERCHANT, lines)[0], VOTES.named],
    [texts.map((text) => TEAM.exec(text)?.slice(1).find(Boolean)).find(Boolean), VOTES.team],
    [copyrightOwner(lines), VOTES.copyright],
    [companyInFooter(lines), VOTES.company],
    [brand && spellingOf(brand, [...texts, ...markup.imageLabels, markup.title]), VOTES.links],
    [logoOf(markup), VOTES.logo],
    [signOff < 0 ? null : texts[signOff + 1], VOTES.signature],
    [markup.title, VOTES.title],
    [nameOnItsOwn(lines[0]), VOTES.firstLine],
    [PROPER_NAME.test(texts.at(-1) ?? "") ? nameOnItsOwn(lines.at(-1)) : null, VOTES.lastLine],
  ];
  const votes = sources.flatMap(([text, weight]) => {
    const name = text && nameOfSender(text);
    return name ? { name, key: squash(name), weight } : [];
  });
  const supportOf = (key: string) =>
    votes.reduce(
      (sum, vote) => sum + (vote.key === key ? vote.weight : vote.key.includes(key) ? vote.weight / 2 : 0),
      0,
    );
  return votes.toSorted((a, b) => supportOf(b.key) - supportOf(a.key))[0]?.name ?? null;
}

function findAuthor(mail: OpenedDocument, lines: Line[]): string | null {
  const { name, address } = mail.from;
  const brand = brandOfAddress(address);
  const named = nameOfSender(name);
  const texts = [mail.subject, ...lines.map(({ text }) => text), ...mail.markup.imageLabels];
  // A forward that kept no headers is from the user, whose name is no merchant's.
  if (mail.isForwarded && !brand) return electAuthor(mail, lines) ?? named;
  if (named || !brand) return named ?? electAuthor(mail, lines);
  const owner = copyrightOwner(lines);
  return owner && squash(owner).startsWith(squash(brand)) ? owner : spellingOf(brand, texts);
}

/** A till's receipt starts with the shop's name, and gives it again with its address or number. */
function repeatedHeading(lines: Line[]): string | null {
  const heading = lines
    .slice(0, HEADLINE_LINES)
    .find(({ text }) => lines.some((other) => other.text !== text && other.text.startsWith(text)));
  return heading ? nameAtStart(heading.text) : null;
}

/** The parties of a mail from a payment service or a bank. Null when it names no merchant. */
function partiesBehind(author: string | null, mail: OpenedDocument, lines: Line[]): Parties | null {
  const folded = fold(author ?? "");
  const isOther = (name: string | null) => name !== null && !squash(folded).startsWith(squash(name));
  const headline = [toLine(mail.subject), ...lines.slice(0, HEADLINE_LINES)];
  const repayment = { merchant: author, processor: null, isRepayment: true };
  if (LENDER.test(folded) && says(INSTALMENT_PAID, headline)) return repayment;

  const isCardSpend = BANK.test(folded) && says(CARD_SPEND, headline);
  const leads = [BEFORE_MERCHANT, BEFORE_PAYEE, ...(isCardSpend ? [BEFORE_SHOP] : [])];
  const payee = [...labelledPayees(lines), ...leads.flatMap((lead) => namesAfter(lead, headline))].find(
    isOther,
  );
  if (isCardSpend) return { merchant: payee ?? null, processor: author };
  if (!payee && BANK.test(folded) && !CHARITY_BANK.test(folded)) return repayment;
  const merchant = payee ?? repeatedHeading(lines) ?? [logoOf(mail.markup)].find(isOther);
  return merchant ? { merchant, processor: author } : null;
}

export function findParties(mail: OpenedDocument, lines: Line[]): Parties {
  const author = findAuthor(mail, lines);
  const isGoBetween = PAYMENT_SERVICE.test(fold(author ?? "")) || says(GO_BETWEEN_FIELD, lines);
  const behind = isGoBetween ? partiesBehind(author, mail, lines) : null;
  if (behind) return behind;
  // Some services send under the merchant's name, from their own domain.
  const service = PAYMENT_SERVICE.exec(mail.from.address.split("@").at(-1) ?? "")?.[0];
  const isOnBehalf = service && squash(service) !== squash(author ?? "");
  return { merchant: author, processor: isOnBehalf ? spellingOf(service, []) : null };
}
