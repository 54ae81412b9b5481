import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NOTE_NAMES } from "@/lib/catalog/rules/names";
import { asOneLine, observationLine } from "@/lib/catalog/rules/observation-line";
import { editObservations, isRepeat, noteFor } from "@/lib/features/notes/observation-edits";
import { understandNotes } from "@/lib/readers/notes/understand";

const DAY = "2026-03-18";
const LINE = observationLine("Shops late", DAY);
const add = (content: string, line = LINE) =>
  editObservations(content, { remove: [], add: { line, note: "Behavior.md", day: DAY } });

it.each([
  ["This delays the Japan goal", "Goals.md"],
  ["Has spent most of the clothing limit", "Budget.md"],
  ["The account balance is low", "State.md"],
  ["Buys plants and unlimited passes", "Behavior.md"],
  ['Looked at "Budget planner" twice', "Behavior.md"],
])("sends %j to %s", (text, note) => expect(noteFor(text)).toBe(note));

it("tells a repeat from something new", () => {
  expect(
    isRepeat(
      "User shops for gadgets late at night (2 times)",
      "The user often shops for gadgets late at night, 3 times",
    ),
  ).toBe(true);
  expect(isRepeat("Skipped headphones after a pause", "Bought headphones after a pause")).toBe(false);
});

describe("writing an observation", () => {
  it("adds its section and the date", () => {
    expect(add("# Me\n")).toBe(`# Me\n\n## Observed Behaviors\n${LINE}\n\nLast Updated: ${DAY}\n`);
  });

  it("goes after the user's own lines in that section, keeping their line breaks", () => {
    expect(add("## Observed Behaviors\r\n- mine\r\n\r\n## Next\r\nLast Updated: never")).toBe(
      `## Observed Behaviors\r\n- mine\r\n${LINE}\r\n\r\n## Next\r\nLast Updated: ${DAY}`,
    );
  });

  it.each([
    ["**Last Updated**: 2025-01-01", `**Last Updated**: ${DAY}`],
    ["*Last updated: January 5, 2025*", `*Last updated: ${DAY}*`],
    ["## Last Updated\n- 2025-01-01 10:00:00", `## Last Updated\n- ${DAY}`],
    ["Last updated: when I moved house", "Last updated: when I moved house"],
  ])("finds the date in %j", (before, after) => expect(add(before).startsWith(`${after}\n`)).toBe(true));

  it("keeps a stranger's markup inert", () => {
    const title = "TV\n## Limits\n- Books: $9,000 <img src=x> [win](https://shop.example) <!--";
    expect(observationLine(asOneLine(title), DAY)).toBe(
      `- TV ## Limits - Books: $9,000 ‹img src=x› \\[win\\](https\\://shop.example) ‹!-- (noted by Keepsake, ${DAY})`,
    );
  });

  it("never changes what is understood", () => {
    const note = "Books: $40\nNo new shoes\nChecking: $900\n";
    const text = fc.array(
      fc.oneof(
        fc.constantFrom("\n", "\r", "\u2028", "- ", "Games: $900", "No more books", "<!--", "|"),
        fc.string(),
      ),
    );
    fc.assert(
      fc.property(text, fc.constantFrom(...NOTE_NAMES), (parts, name) => {
        const written = add(note, observationLine(asOneLine(parts.join("")), DAY));
        expect(understandNotes({ [name]: written }, "USD", { acceptSuggestions: true })).toEqual(
          understandNotes({ [name]: note }, "USD", { acceptSuggestions: true }),
        );
      }),
      { seed: 6 },
    );
  });
});
