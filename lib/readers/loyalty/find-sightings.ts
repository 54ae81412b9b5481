import type { Day } from "@/lib/base/dates";
import { fold } from "@/lib/base/text";
import { type Brand, brandsNamedIn, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { findExpiry } from "./expiry";
import { cellAt, cellInColumn, lineAt } from "./grid";
import { ENDS_IN_NUMBER, speaksOfBooking } from "./labels";
import { namesRecipient } from "./names";
import type { ReadableMail, Sighting } from "./sighting";
import {
  doubtAbout,
  doubtAboutSender,
  evidenceFor,
  isCalledMembers,
  isCalledSomethingElse,
  type LabelledFigure,
  type Survey,
  surveyMail,
} from "./survey";
import { FIRMNESS } from "./tier-wording";
import { type TierMention, tierNear } from "./tiers";
import type { Attribution } from "./whose-program";

const CONFIDENCE = { labelled: 96, looselyLabelled: 88, inStrip: 85, oddShape: 83, guess: 60, doubted: 40 };
/** No honest mail holds more, and a list of them must not flood the review. */
const MAX_SIGHTINGS = 6;
const SHORTEST_ODD_SHAPE = 8;
/** A single hotel's invoice has its own customer numbers. */
const CUSTOMER = /customer|kunden|client/i;
/** On a rental, this is the code of an employer's rate. */
const BARE_ACCOUNT = /^account\b/i;
/** A masked "card" is as likely the one that paid. */
const CARD = /card|carte|karte/i;
const MEMBER_OR_ACCOUNT = /member|account/i;
const LOWER_CASE_WORD = /\b\p{Ll}/u;
/** Under this label an airline shows whichever program's number the passenger gave. */
const ANY_AIRLINES = /frequent|\bff\b|fqtv|vielflieger/i;
const TICKET_OR_CODED = /^(?:\d{13}|[A-Z]{2}\d+)$/;
const BOOKING_CODE_LENGTH = 6;
const HEADER_ROWS = 4;
const MAX_STRIP_LENGTH = 200;
const POINTS = /\d (?:points|pts|punkte|miles|avios|meilen)\b/i;

/** A field that we have no word for, such as "Bag tag | 123", is still not a header strip. */
function isOtherField({ grid, recipients }: Survey, figure: LabelledFigure): boolean {
  const left = cellAt(grid, figure.row, figure.column - 1);
  const above = figure.row > 1 ? cellInColumn(grid, figure, -1) : "";
  if ([left, above].some((heading) => ENDS_IN_NUMBER.test(fold(heading)))) return true;
  const isPair = grid[figure.row]?.length === 2 && /^\D+$/.test(left) && brandsNamedIn(left).length === 0;
  return isPair && (recipients.length > 0 ? !namesRecipient(left, recipients) : LOWER_CASE_WORD.test(left));
}

/** A bare figure among the reader's name, tier or balance is how a header strip shows the number. */
function isInStrip(survey: Survey, figure: LabelledFigure, tiers: TierMention[]): boolean {
  const { grid, recipients } = survey;
  const { row, label } = figure;
  const line = lineAt(grid, row);
  if (row === 0 || speaksOfBooking(line.slice(0, MAX_STRIP_LENGTH))) return false;
  const hasTier = (reach: number) =>
    tiers.some((tier) => Math.abs(tier.row - row) <= reach && tier.firmness >= FIRMNESS.standingAlone);
  if (label.text !== "")
    return (hasTier(0) || namesRecipient(label.text, recipients)) && !LOWER_CASE_WORD.test(label.text);
  if (hasTier(0) || POINTS.test(line)) return true;
  if (isOtherField(survey, figure)) return false;
  const above = lineAt(grid, row - 1).slice(0, MAX_STRIP_LENGTH);
  if (row > 1 && speaksOfBooking(above)) return false;
  // A table of guests puts a name beside any kind of number, so a name alone counts only at the top.
  return hasTier(1) || (row <= HEADER_ROWS && namesRecipient(`${above} | ${line}`, recipients));
}

/** Shapes are hints: a number that is plainly labelled counts even when it looks unusual. */
function confidenceInOddShape({ label }: LabelledFigure, { brand, number }: Attribution): number {
  const isLong = number.length >= SHORTEST_ODD_SHAPE;
  const mayBeAnothers =
    PROGRAMS[brand].kind === "airline" && (ANY_AIRLINES.test(label.text) || TICKET_OR_CODED.test(number));
  if (label.kind === "member") return isLong && !mayBeAnothers ? CONFIDENCE.oddShape : CONFIDENCE.guess;
  return label.kind === "loose" && isLong && MEMBER_OR_ACCOUNT.test(label.text) ? CONFIDENCE.guess : 0;
}

function confidenceIn(survey: Survey, figure: LabelledFigure, attribution: Attribution): number {
  const { brand, number } = attribution;
  const { shape, prefix, labels } = PROGRAMS[brand];
  const { kind, text } = figure.label;
  const tiers = tiersOf(survey, brand);
  if (isCalledSomethingElse(survey, figure)) return 0;
  if (figure.isMasked) {
    const isMembers =
      kind === "none" ? isInStrip(survey, figure, tiers) : kind === "member" || !CARD.test(text);
    return isMembers ? CONFIDENCE.looselyLabelled : 0;
  }
  if (!shape.test(number)) return confidenceInOddShape(figure, attribution);
  if (kind === "member") return CONFIDENCE.labelled;
  if (kind === "loose") {
    const isVague = CUSTOMER.test(text) && !labels.some((label) => fold(text).includes(label));
    const mayBeBooking = number.length === BOOKING_CODE_LENGTH && brandsNamedIn(text).length === 0;
    const mayBeEmployers = PROGRAMS[brand].kind === "car" && BARE_ACCOUNT.test(text.trim());
    return isVague || mayBeBooking || mayBeEmployers ? CONFIDENCE.guess : CONFIDENCE.looselyLabelled;
  }
  if (number.length === BOOKING_CODE_LENGTH) return 0;
  // With no label, a code before a number is as likely a flight's or a ticket's.
  const isOwn = brand === survey.brand;
  return prefix || (isOwn && isInStrip(survey, figure, tiers)) ? CONFIDENCE.inStrip : 0;
}

/** The figure as a sighting of `brand`, with the tier and expiry that the mail gives beside it. */
export function sight(
  survey: Survey,
  figure: LabelledFigure,
  { brand, number }: Attribution,
  confidence: number,
): Sighting {
  const doubt = doubtAbout(survey, figure, brand);
  const rivalRows = survey.figures
    .filter((other) => other.value !== figure.value && isCalledMembers(other))
    .filter(({ isMasked, isSomeoneElses }) => isSomeoneElses || !isMasked)
    .map(({ row }) => row);
  return {
    brand,
    number: figure.isMasked ? null : number,
    ending: figure.isMasked ? figure.value : null,
    tier: figure.isSomeoneElses ? null : tierNear(tiersOf(survey, brand), figure.row, rivalRows),
    expiresOn: expiryOf(survey, brand, figure.row),
    confidence: doubt && doubt !== "no_sender" ? Math.min(confidence, CONFIDENCE.doubted) : confidence,
    doubt,
    evidence: evidenceFor(survey, figure),
  };
}

const tiersOf = (survey: Survey, brand: Brand) => (brand === survey.brand ? survey.tiers : []);

function expiryOf(survey: Survey, brand: Brand, numberRow: number): Day | null {
  const tierRows = tiersOf(survey, brand).flatMap(({ row, firmness }) =>
    firmness >= FIRMNESS.standingAlone ? row : [],
  );
  const isDayFirst = PROGRAMS[brand].isDayFirst ?? false;
  return findExpiry({ grid: survey.grid, rows: [numberRow, ...tierRows], isDayFirst });
}

/** "You've reached Gold", or a tier beside the reader's name, in a mail that shows no number. */
function sightTierAlone(survey: Survey): Sighting[] {
  const { brand, grid, tiers, recipients } = survey;
  const isPersonal = ({ firmness, row }: TierMention) =>
    firmness >= FIRMNESS.stated ||
    (firmness === FIRMNESS.standingAlone && namesRecipient(lineAt(grid, row), recipients));
  const tier = tierNear(tiers.filter(isPersonal), 0);
  if (!brand || !tier) return [];
  const [doubt, expiresOn] = [doubtAboutSender(survey, brand), expiryOf(survey, brand, 0)];
  return [
    {
      brand,
      number: null,
      ending: null,
      tier,
      expiresOn,
      confidence: CONFIDENCE.inStrip,
      doubt,
      evidence: "",
    },
  ];
}

/** The built-in extractor: the numbers and tiers that one mail shows. */
export const findSightings = (mail: ReadableMail): Sighting[] => sightingsIn(surveyMail(mail));

export function sightingsIn(survey: Survey): Sighting[] {
  const candidates = survey.figures.flatMap((figure) => {
    const attribution = figure.value ? figure.attribution : null;
    const confidence = attribution ? confidenceIn(survey, figure, attribution) : 0;
    return attribution && confidence > 0 ? [{ figure, attribution, confidence }] : [];
  });
  // Once a mail gives a number to someone else, it is theirs wherever else it appears.
  const ranked = candidates.toSorted(
    (a, b) =>
      Number(b.figure.isSomeoneElses) - Number(a.figure.isSomeoneElses) || b.confidence - a.confidence,
  );
  const sightings = ranked
    .filter(({ figure }, index) => ranked.findIndex((other) => other.figure.value === figure.value) === index)
    .slice(0, MAX_SIGHTINGS)
    .map(({ figure, attribution, confidence }) => sight(survey, figure, attribution, confidence));
  return sightings.length > 0 ? sightings : sightTierAlone(survey);
}
