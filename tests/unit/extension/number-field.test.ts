import { expect, test } from "vitest";
import { findNumberField } from "@/extension/content/number-field";
import { openSavedPage } from "@/extension/tools/saved-page";

/** The place of the field that would be filled, or -1. A field is given by its label, or as markup. */
function choose(fields: string[], focused = -1): number {
  const html = fields.map((field) => (field.startsWith("<") ? field : `<label>${field} <input></label>`));
  const document = openSavedPage(Buffer.from(html.join("")));
  const inputs = [...document.querySelectorAll("input")];
  // jsdom lays nothing out.
  for (const input of inputs) input.checkVisibility = () => !input.hidden;
  const found = findNumberField(document, "Hilton", inputs[focused] ?? null);
  return found ? inputs.indexOf(found) : -1;
}

const OTHERS = [
  "AAA member number",
  "Promo or rewards code",
  "Airline member number",
  "Marriott Bonvoy number",
  "Honors password",
  "Hilton corporate account",
  "Member email",
  '<input name="memberEmail">',
  '<input name="honorsNumber" hidden>',
];

test.each([
  "Hilton Honors number",
  "Honors # or email",
  "Member number (optional)",
  '<input name="loyaltyId">',
])("%s is filled, whatever comes before it", (own) => expect(choose([...OTHERS, own])).toBe(OTHERS.length));

test.each(OTHERS)("%s is left alone", (other) => expect(choose([other])).toBe(-1));

test("the program's own field wins over a plain one, and over the focus", () => {
  expect(choose(["Member number", "Honors number"], 0)).toBe(1);
});

test("between two alike, only the guest chooses", () => {
  const rooms = ["Room 1 Honors number", "Room 2 Honors number"];
  expect([choose(rooms), choose(rooms, 1)]).toEqual([-1, 1]);
});

test("the focus settles a doubtful field, but not one that is for something else", () => {
  expect([choose(["Hotel club member number"], 0), choose(["AAA member number"], 0)]).toEqual([0, -1]);
});
