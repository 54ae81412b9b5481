import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mergeEdits } from "@/lib/features/notes/merge";

const merge = (base: string | null, stored: string, incoming: string) =>
  mergeEdits({ base, stored, incoming });

it.each([
  ["different lines", "a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n", "A\nb\nC\n"],
  ["lines added at the same place", "a\n", "a\nstored\n", "a\nincoming\n", "a\nincoming\nstored\n"],
  ["neighbouring lines", "a\nb\n", "A\nb\n", "a\nB\n", "A\nB\n"],
  ["a line, and to the next with one added after it", "a\nb\n", "A\nb\n", "a\nB\nc\n", "A\nB\nc\n"],
  ["a changed line and one added after it", "a\n", "a\nstored\n", "A\n", "A\nstored\n"],
  ["a changed line and one added before it", "a\n", "stored\na\n", "A\n", "stored\nA\n"],
  ["an added line after one that changed", "a\n", "A\n", "a\nincoming\n", "A\nincoming\n"],
  ["a line that both changed alike", "a\nb\n", "A\nb\nc\n", "A\nb\n", "A\nb\nc\n"],
  ["a line that both moved", "a\nb\nc\nd\n", "b\nc\na\nd\n", "b\nc\nd\na\n", "b\nc\nd\na\n"],
  ["a line that one moved and one changed", "a\nb\nc\n", "A\nb\nc\n", "b\nc\na\n", "A\nb\nc\n"],
  ["a note with Windows' line breaks", "a\nb\n", "A\nb\n", "a\r\nB\r\n", "A\r\nB\r\n"],
])("joins edits to %s, with nothing to tell", (_, base, stored, incoming, content) =>
  expect(merge(base, stored, incoming)).toEqual({ content, conflicts: [] }),
);

it.each([
  ["both rewrote", "stored", "incoming", "incoming", "stored"],
  ["both reworded", "Books: $45", "Tea: $5\nBooks: $50", "Tea: $5\nBooks: $50", "Books: $45"],
  ["one deleted", "Books: $45", "", "\nBooks: $45", null],
  ["one swapped for another", "Tea: $40", "Books: $50", "Books: $50\nTea: $40", null],
])("tells of a line that was changed and that %s", (_, stored, incoming, content, replaced) =>
  expect(merge("Books: $40", stored, incoming)).toEqual({
    content,
    conflicts: [{ line: "Books: $40", replaced }],
  }),
);

it("keeps both texts when what they began from is no longer known", () => {
  expect(merge(null, "a\nstored\nz", "a\nincoming\nz")).toEqual({
    content: "a\nincoming\nstored\nz",
    conflicts: [{ line: "stored", replaced: null }],
  });
});

it("merges a note of any length", () => {
  const middle = "\n-\n".repeat(40_000);
  expect(merge(`a${middle}z`, `A${middle}z`, `a${middle}Z`)).toEqual({
    content: `A${middle}Z`,
    conflicts: [],
  });
});

describe("whatever two edits do", () => {
  const change = fc.record({
    action: fc.constantFrom("keep", "keep", "keep", "delete", "reword", "rewrite"),
    adds: fc.constantFrom("", "", "", "line", "blank"),
  });
  const rows = fc.array(
    fc.record({ isBlank: fc.nat(4).map((n) => n === 0), stored: change, incoming: change }),
  );

  it("no saved line vanishes unless both changed it, and then that is told", () => {
    const holds = fc.property(rows, (given) => {
      const lines = given.map((row, index) => {
        const base = row.isBlank ? "" : `- item${index}: $1`;
        const editOf = (side: "stored" | "incoming", amount: number) => {
          const { action, adds } = row[side];
          const wordings = {
            keep: [base],
            delete: [],
            reword: [`- item${index}: $${amount}`],
            rewrite: [`${side}${index}`],
          };
          const added = { "": [], blank: [""], line: [`- new${side}${index}: $1`] }[adds];
          return { action, lines: [...wordings[action], ...added] };
        };
        return { base, stored: editOf("stored", 2), incoming: editOf("incoming", 3) };
      });
      const base = lines.map((line) => line.base);
      const [stored, incoming] = (["stored", "incoming"] as const).map((side) =>
        lines.flatMap((line) => line[side].lines),
      );
      const { content, conflicts } = merge(base.join("\n"), stored.join("\n"), incoming.join("\n"));
      const merged = content.split("\n").filter(Boolean);
      const isChangedByBoth = (text: string) => !stored.includes(text) && !incoming.includes(text);

      const replaced = conflicts.map((conflict) => conflict.replaced);
      const wanted = [...stored, ...incoming].filter(
        (text) => text && (!base.includes(text) || (stored.includes(text) && incoming.includes(text))),
      );
      expect(merged.toSorted()).toEqual(
        [...new Set(wanted)].filter((text) => !replaced.includes(text)).sort(),
      );
      expect(incoming.filter((text) => replaced.includes(text))).toEqual([]);
      expect(conflicts.filter(({ line }) => !isChangedByBoth(line))).toEqual([]);
      for (const side of [stored, incoming])
        expect(merged.filter((text) => side.includes(text))).toEqual(
          side.filter((text) => merged.includes(text)),
        );

      const disputed = lines.filter(({ base, stored, incoming }) => {
        const actions = [stored.action, incoming.action];
        return base && !actions.includes("keep") && actions.includes("reword");
      });
      expect(conflicts.map(({ line }) => line)).toEqual(
        expect.arrayContaining(disputed.map(({ base }) => base)),
      );
    });
    fc.assert(holds, { seed: 7, numRuns: 1000 });
  });

  it("that holds for moved and repeated lines too", () => {
    const note = fc.array(fc.constantFrom("", "a", "b", "c", "a 1", "a 2", "b 1", "a b", "d"), {
      maxLength: 8,
    });
    const holds = fc.property(note, note, note, (base, stored, incoming) => {
      const { content, conflicts } = merge(base.join("\n"), stored.join("\n"), incoming.join("\n"));
      const accountedFor = [...content.split("\n"), ...conflicts.map(({ replaced }) => replaced)];
      const count = (lines: string[], text: string) => lines.filter((line) => line === text).length;
      const isWanted = (text: string) =>
        [stored, incoming].every((side) => count(side, text) >= count(base, text));
      expect(
        [...stored, ...incoming].filter((text) => text && isWanted(text) && !accountedFor.includes(text)),
      ).toEqual([]);
    });
    fc.assert(holds, { seed: 7, numRuns: 2000 });
  });
});
