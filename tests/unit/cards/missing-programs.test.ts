import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { MissingPrograms } from "@/components/cards/missing-programs";

it.each([
  ["2026-03-31", false],
  ["2026-04-01", true],
])("on %s, suggests another try for a brand searched on 1 January: %s", (today, isSuggested) => {
  const searches = { Hyatt: { at: "2026-01-01T09:00:00Z", isComplete: true, queries: [] } };
  const html = renderToStaticMarkup(
    createElement(MissingPrograms, { cards: [], searches, today, canScan: true }),
  );
  expect(html).toContain("Last searched");
  expect(html.includes("Worth another try")).toBe(isSuggested);
});
