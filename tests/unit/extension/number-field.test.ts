import { expect, test } from "vitest";
import { findNumberField } from "@/extension/content/number-field";
import { openSavedPage } from "@/extension/tools/saved-page";
import type { Brand } from "@/lib/catalog/loyalty/programs";

/** The place of the field that would be filled, or -1. A field is given by its label, or as markup. */
function choose(fields: string[], focused = -1, brand: Brand = "Hilton"): number {
  const html = fields.map((field) => (field.startsWith("<") ? field : `<label>${field} <input></label>`));
  const document = openSavedPage(Buffer.from(html.join("")));
  const inputs = [...document.querySelectorAll("input")];
  // jsdom lays nothing out.
  for (const input of inputs) input.checkVisibility = () => !input.hidden;
  const found = findNumberField(document, brand, inputs[focused] ?? null);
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

test("a frequent flyer field takes the airline's number, unless its list is set to a partner", () => {
  const withList = (chosen: string) =>
    `<div><select><option>Delta SkyMiles</option><option ${chosen}>Korean Air SKYPASS</option></select><label>Frequent flyer number <input></label></div>`;
  expect(choose(["Known Traveler Number", withList("")], -1, "Delta")).toBe(1);
  expect(choose([withList("selected")], 0, "Delta")).toBe(-1);
  expect(choose(["Frequent flyer number", "TrueBlue number"], -1, "JetBlue")).toBe(1);
});

test("a car-hire firm's number goes in neither a discount field nor an airline's", () => {
  expect(choose(["Avis discount (AWD) number", "Frequent flyer number", "Wizard Number"], -1, "Avis")).toBe(
    2,
  );
  expect(choose(["Frequent flyer number"], 0, "Hertz")).toBe(-1);
});
