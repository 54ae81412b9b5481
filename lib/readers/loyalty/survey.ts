import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { Kind } from "@/lib/catalog/loyalty/program";
import { type Brand, brandsNamedIn, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { brandOfSender, isAtDomain, SHARED_SENDER_DOMAIN } from "@/lib/catalog/loyalty/senders";
import { type Figure, findFigures } from "./figures";
import { type Grid, lastWords, lineAt, toGrid } from "./grid";
import { type Label, labelOf, speaksOfBooking } from "./labels";
import { greetedIn, type Name, openingName, recipientNames } from "./names";
import { belongsToSomeoneElse, speaksOfGuests } from "./other-guests";
import { isShownAsReaders, speaksOfOthers } from "./ownership";
import { findPeople, type Mention } from "./people";
import type { Doubt, ReadableMail } from "./sighting";
import { findTiers, type TierMention } from "./tiers";
import { type Attribution, attribute } from "./whose-program";

export interface LabelledFigure extends Figure {
  label: Label;
  /** Null when it is of no program that the catalog has. */
  attribution: Attribution | null;
  isSomeoneElses: boolean;
}

/** A mail taken apart once, for the built-in extractor and for the checks on a model's claims alike. */
export interface Survey {
  mail: ReadableMail;
  /** The subject is row 0. */
  grid: Grid;
  figures: LabelledFigure[];
  recipients: Name[];
  people: Mention[];
  mayInvolveOthers: boolean;
  /** The brand that the mail is from or, failing that, claims to be from. */
  brand: Brand | null;
  /** Where the mail gives the reader a tier of that brand. */
  tiers: TierMention[];
}

const EVIDENCE_REACH = 110;
/** Left by cutting through an emoji. PostgreSQL refuses it in JSON. */
const HALF_CHARACTER = /\p{Surrogate}/gu;
const REPLACED = phrases(
  "old, previous, former, closed, retired, ancien, ancienne, alte, bisherige, fruhere",
);

export const isCalledMembers = ({ label }: LabelledFigure): boolean =>
  label.kind === "member" || label.kind === "loose";

const kindOf = ({ attribution }: Pick<LabelledFigure, "attribution">) =>
  attribution ? PROGRAMS[attribution.brand].kind : undefined;

function claimedBrand({ from, subject, text }: ReadableMail): Brand | null {
  const isAnonymous = from.address === "" || isAtDomain(from.address, SHARED_SENDER_DOMAIN);
  const clues = [`${from.name} ${from.address}`, subject, isAnonymous ? text : ""];
  const named = clues.map(brandsNamedIn).find((brands) => brands.length === 1);
  return brandOfSender(from.address) ?? named?.[0] ?? null;
}

export function surveyMail(mail: ReadableMail): Survey {
  const grid = toGrid(`${mail.subject.replaceAll("\n", " ")}\n${mail.text}`);
  const isAboutGuests = speaksOfGuests(mail.text);
  const isBooking = isAboutGuests || speaksOfBooking(mail.subject);
  const recipients = recipientNames(grid, mail.to, isBooking);
  const greeted = isBooking ? openingName(greetedIn(grid)) : undefined;
  const brand = claimedBrand(mail);
  // One traveller may well have a hotel's number and an airline's, but not two of a kind.
  const previous = new Map<Kind | undefined, Figure>();
  const figures = findFigures(grid).map((figure) => {
    const label = labelOf(grid, figure);
    if (label.kind === "other") return { ...figure, label, attribution: null, isSomeoneElses: false };
    const attribution = attribute({ grid, brand }, { ...figure, label });
    const kind = kindOf({ attribution });
    const isSomeoneElses = belongsToSomeoneElse(figure, label.text, {
      grid,
      recipients,
      greeted,
      isAboutGuests,
      previous: previous.get(kind),
    });
    if (label.kind !== "none" && !isSomeoneElses) previous.set(kind, figure);
    return { ...figure, label, attribution, isSomeoneElses };
  });
  return {
    mail,
    grid,
    figures,
    recipients,
    brand,
    people: figures.length > 0 || brand ? findPeople(grid, recipients, figures.filter(isCalledMembers)) : [],
    mayInvolveOthers: isAboutGuests || speaksOfOthers(`${mail.subject} ${mail.text}`),
    tiers: brand ? findTiers(grid, brand, recipients) : [],
  };
}

export function doubtAboutSender({ mail, brand: claimed }: Survey, brand: Brand): Doubt | null {
  const { address } = mail.from;
  if (mail.failedDmarc) return "forged";
  if (address === "") return "no_sender";
  const isOnBehalf = isAtDomain(address, SHARED_SENDER_DOMAIN) && claimed === brand;
  const sender = brandOfSender(address);
  if (isOnBehalf || sender === brand) return null;
  return sender ? "partner" : "unknown_sender";
}

const isReplaced = ({ label }: LabelledFigure) => REPLACED.test(fold(lastWords(label.text, 6)));

/** One place that ties the number to the reader is enough. */
function isReaders(survey: Survey, figure: LabelledFigure): boolean {
  const { value } = figure;
  const rivals = survey.figures.filter(
    (other) =>
      !value.endsWith(other.value) &&
      !other.value.endsWith(value) &&
      kindOf(other) === kindOf(figure) &&
      isCalledMembers(other) &&
      !isReplaced(other),
  );
  const scene = {
    ...survey,
    rivals,
    addresses: survey.mail.to.map(({ address }) => address).filter(Boolean),
  };
  return survey.figures.some(
    (place) => place.value === value && isShownAsReaders(place, place.label.text, scene),
  );
}

export function doubtAbout(survey: Survey, figure: LabelledFigure, brand: Brand): Doubt | null {
  if (figure.isSomeoneElses) return "other_guest";
  if (isReplaced(figure)) return "replaced";
  const senderDoubt = doubtAboutSender(survey, brand);
  if (senderDoubt && senderDoubt !== "no_sender") return senderDoubt;
  return isReaders(survey, figure) ? senderDoubt : "unclear_owner";
}

/** "Confirmation 123" in one place settles what a bare 123 is in another. */
export function isCalledSomethingElse({ figures }: Survey, figure: LabelledFigure): boolean {
  if (figure.label.kind === "member") return false;
  return figures.some(({ value, label }) => value === figure.value && label.kind === "other");
}

export function evidenceFor({ grid }: Survey, { row, written }: Figure): string {
  const [above, line, below] = [lineAt(grid, row - 1), lineAt(grid, row), lineAt(grid, row + 1)];
  const start = Math.max(0, line.indexOf(written));
  return [
    row > 1 ? above.slice(-EVIDENCE_REACH) : "",
    line.slice(Math.max(0, start - EVIDENCE_REACH), start + written.length + EVIDENCE_REACH),
    below.slice(0, EVIDENCE_REACH),
  ]
    .filter(Boolean)
    .join("\n")
    .replace(HALF_CHARACTER, "");
}
