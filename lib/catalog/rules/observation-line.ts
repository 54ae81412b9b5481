import type { Day } from "@/lib/base/dates";

const MAX_OBSERVATION_LENGTH = 300;

/** The signature travels with the text, so a copied or restored note still knows whose line it is. */
const SIGNATURE = /\(noted by Keepsake, \d{4}-\d\d-\d\d\)/;

export const isObservationLine = (line: string): boolean => SIGNATURE.test(line);

/** One short line with no control characters. Observations may quote a shop's words. */
export function asOneLine(text: string): string {
  const characters = [...text.replace(/[\p{Cc}\p{Cf}\p{Cs}\s]+/gu, " ").trim()];
  const isLong = characters.length > MAX_OBSERVATION_LENGTH;
  return characters.slice(0, MAX_OBSERVATION_LENGTH).join("") + (isLong ? "…" : "");
}

/** A signed bullet in which no Markdown, HTML or link can act, whatever opens the file. */
export function observationLine(text: string, day: Day): string {
  const inert = text
    .replace(/[\\`*_[\]|~]|^[#+-]/g, "\\$&")
    .replaceAll("<", "‹")
    .replaceAll(">", "›")
    .replace(/:(?=\/\/)|(?<=\bwww)\./gi, "\\$&");
  return `- ${inert} (noted by Keepsake, ${day})`;
}

/** A signed line as plain words, marked so that nobody takes it for the user's. */
export function observationText(line: string): string {
  const text = line
    .replace(SIGNATURE, "")
    .replace(/^\s*- /, "")
    .replace(/\\(.)/g, "$1");
  return `Observed by Keepsake: ${text.trim()}`;
}
