import { isObservationLine, observationText } from "@/lib/catalog/rules/observation-line";
import { readEntries, sentencesOf } from "./markdown";

const MAX_SNIPPET_LENGTH = 240;
const MAX_SNIPPETS = 2000;
/** A line of fewer words than this means little without its heading. */
const STANDS_ALONE = 4;

/** The pieces of a note that recall can find: a line each, so that an edit changes only its own. */
export function snippetsOf(markdown: string): string[] {
  const written = readEntries(markdown)
    .filter(({ text, isHeading }) => !isHeading || /\d/.test(text))
    .flatMap(({ text, context: [heading] }) => {
      if (text.length > MAX_SNIPPET_LENGTH) return sentencesOf(text);
      return heading && text.split(" ").length < STANDS_ALONE ? `${heading}: ${text}` : text;
    });
  const observed = markdown.split("\n").filter(isObservationLine).map(observationText);
  return [...new Set([...written, ...observed])].slice(0, MAX_SNIPPETS);
}
