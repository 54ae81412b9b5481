import { expect } from "vitest";
import { starterOf } from "@/lib/features/notes/starters";
import { listNotes } from "@/lib/features/notes/store";
import { db } from "@/lib/platform/db";
import { settle, type TestUser } from "@/tests/support";
import { rowsOf } from "@/tests/support/rows";

export const IDLE = { pending: 0, failed: 0, paused: 0 };
/** The line that the user adds to the sample's budget. */
export const OWN_LINE = "- Stamps: $30\n";

const SAMPLE_WORDS =
  /safeway|netflix|fernwood|bose|604118273|marriott bonvoy|sample.(card|bank|order|receipt)|millstone|sample\.example|japan|\$450/i;
/** A note's history is kept, as it is for any line that is deleted. */
const HISTORY = "NoteVersion ";

/** The user's rows, in any table, that hold something of the sample. */
export async function sampleRowsOf(user: TestUser): Promise<string[]> {
  return (await rowsOf(user.id)).filter((row) => !row.startsWith(HISTORY) && SAMPLE_WORDS.test(row));
}

export const getNotes = async (userId: string) =>
  Object.fromEntries((await listNotes(userId)).map(({ name, content }) => [name, content]));

export async function expectNoSample(user: TestUser, ownLine = ""): Promise<void> {
  expect(await settle(user)).toEqual(IDLE);
  expect((await sampleRowsOf(user)).map((row) => row.slice(0, 300))).toEqual([]);
  expect(await db().scan.count({ where: { userId: user.id } })).toBe(0);
  expect(await getNotes(user.id)).toEqual({
    "Goals.md": starterOf("Goals.md"),
    "Budget.md": starterOf("Budget.md") + ownLine,
    "State.md": starterOf("State.md"),
    "Behavior.md": starterOf("Behavior.md"),
  });
}
