import { type Brand, normalizeNumber, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { sight } from "./find-sightings";
import { CONFIRM_ABOVE, type ReadableMail, type Sighting } from "./sighting";
import { isCalledSomethingElse, surveyMail } from "./survey";
import { isNamedAsHeld } from "./tiers";
import { attribute } from "./whose-program";

export interface Claim {
  number: string;
  tier: string | null;
  confidence: number;
}

/** Holds what a model says it read against the mail itself. A refusal is worded for the model. */
export function checkClaim(
  mail: ReadableMail,
  claim: Claim,
  searchedFor: Brand,
): Sighting | { refusal: string } {
  const survey = surveyMail(mail);
  const number = normalizeNumber(claim.number);
  const places = survey.figures.filter(
    ({ value, code = "", isMasked }) => !isMasked && (value === number || code + value === number),
  );
  const figure =
    places.find(({ isSomeoneElses }) => isSomeoneElses) ??
    places.find(({ label }) => label.kind === "member") ??
    places[0];
  if (!figure) return { refusal: "That number does not appear, whole and unmasked, in that mail." };
  if (isCalledSomethingElse(survey, figure)) {
    return { refusal: "The mail calls that number something else, such as a confirmation or a balance." };
  }
  const attribution = attribute({ ...survey, brand: survey.brand ?? searchedFor }, figure);
  if (!attribution) return { refusal: "That number is of a program that this run does not cover." };
  const { shape, tiers } = PROGRAMS[attribution.brand];
  // Six characters with no label are as likely a booking code.
  const isSupported = figure.label.kind === "member" || (shape.test(attribution.number) && number.length > 6);
  const confidence = Math.round(Math.max(0, Math.min(claim.confidence, isSupported ? 100 : CONFIRM_ABOVE)));
  const sighting = sight(survey, figure, attribution, confidence);
  const tier = tiers.findLast((name) => claim.tier?.toLowerCase().includes(name.toLowerCase()));
  const isTierSupported = tier && !figure.isSomeoneElses && isNamedAsHeld(survey.grid, tier);
  return { ...sighting, tier: sighting.tier ?? (isTierSupported ? tier : null) };
}
