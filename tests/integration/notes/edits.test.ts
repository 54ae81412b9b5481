import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { takeInFile } from "@/lib/features/notes/mirror";
import { addObservation } from "@/lib/features/notes/observations";
import { startNotes } from "@/lib/features/notes/start";
import { dismissConflicts, getNote, listConflicts, saveNote } from "@/lib/features/notes/store";
import { config } from "@/lib/platform/config";
import { db } from "@/lib/platform/db";
import { OWNER_ID } from "@/lib/platform/users";
import { json, owner, type TestUser } from "@/tests/support";

const ref = { userId: OWNER_ID, name: "Budget.md" } as const;
const path = () => join(config().dataDir, "notes", ref.name);
const onDisk = () => readFileSync(path(), "utf8");

let me: TestUser;
beforeAll(async () => {
  me = await owner();
});

async function beginWith(content: string): Promise<number> {
  await dismissConflicts(ref);
  await db().observation.deleteMany();
  return (await saveNote({ ...ref, content })).revision;
}

it("tells of a line that two tabs changed, until that is dismissed", async () => {
  const put = `PUT /api/notes/Budget.md?base=${await beginWith("Books: $40\n")}`;
  expect(await json(me, put, "Books: $45\nTea: $5\n")).toMatchObject({ merged: false, conflicts: [] });
  const conflicts = [{ line: "Books: $40", replaced: "Books: $45" }];
  expect(await json(me, put, "Books: $50\n")).toMatchObject({ merged: true, conflicts });

  await json(me, "PUT /api/notes/Budget.md", "Books: $60\n");
  expect(await listConflicts(OWNER_ID)).toEqual([{ name: ref.name, conflicts }]);
  await json(me, "DELETE /api/notes/Budget.md/conflicts");
  expect(await listConflicts(OWNER_ID)).toEqual([]);
});

it.each([
  ["a start", async () => startNotes().then(() => listConflicts(OWNER_ID))],
  ["a script", async () => (await json(me, "POST /api/sync-memory")).conflicts],
])("tells of one that the file changed too, when %s takes it in", async (_, sync) => {
  await beginWith("Books: $40\n");
  writeFileSync(path(), "Books: $50\n");
  await saveNote({ ...ref, content: "Books: $45\n" });
  expect(await sync()).toEqual([
    { name: ref.name, conflicts: [{ line: "Books: $40", replaced: "Books: $45" }] },
  ]);
});

it("keeps what was saved since a revision that the history no longer holds", async () => {
  const baseRevision = await beginWith("Books: $40\n");
  await saveNote({ ...ref, content: "Books: $40\nTea: $5\n" });
  await db().noteVersion.deleteMany({ where: { revision: baseRevision } });
  await saveNote({ ...ref, content: "Games: $9\nBooks: $40\n", baseRevision });
  expect(onDisk()).toBe("Games: $9\nBooks: $40\nTea: $5\n");
});

const edit = fc.record({ action: fc.constantFrom("reword", "reword", "add", "delete"), at: fc.nat(5) });
const step = fc.record({
  actor: fc.constantFrom("page", "tab", "file", "file", "sync", "keepsake"),
  edits: fc.array(edit, { minLength: 1, maxLength: 3 }),
});
const isItem = (line: string) => line.startsWith("- item");

it("no saved line vanishes untold, in any order of page, second tab, file and observations", async () => {
  const holds = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
    const first = ["- itemA: $0", "- itemB: $0", "- itemC: $0"];
    await beginWith(`${first.join("\n")}\n`);
    const tabs = { page: await getNote(ref), tab: await getNote(ref) };
    /** The wordings that were saved, less those that someone saw and then changed or deleted. */
    const wanted = new Set(first);
    const observed: string[] = [];
    let serial = 0;

    function apply(content: string, edits: (typeof steps)[number]["edits"]): string {
      const lines = content.split("\n");
      for (const { action, at } of edits) {
        const items = lines.filter(isItem);
        const target = items[at % items.length];
        const index = target ? lines.indexOf(target) : -1;
        serial++;
        if (action === "add" || !target) lines.splice(index + 1, 0, `- item${serial}: $0`);
        else if (action === "delete") lines.splice(index, 1);
        else lines[index] = target.replace(/\d+$/, String(serial));
      }
      const before = content.split("\n");
      for (const line of before) if (!lines.includes(line)) wanted.delete(line);
      for (const line of lines) if (!before.includes(line)) wanted.add(line);
      return lines.join("\n");
    }

    for (const { actor, edits } of steps) {
      if (actor === "sync") await takeInFile(ref);
      else if (actor === "file") writeFileSync(path(), apply(onDisk(), edits));
      else if (actor === "keepsake") {
        const text = `Pattern p${++serial}.`;
        observed.push(text);
        await addObservation({ userId: OWNER_ID, note: ref.name, text, key: text });
      } else {
        const { content, revision } = tabs[actor];
        await saveNote({ ...ref, content: apply(content, edits), baseRevision: revision });
        tabs[actor] = await getNote(ref);
      }
    }
    await takeInFile(ref);

    const { content } = await getNote(ref);
    const told = (await listConflicts(OWNER_ID)).flatMap(({ conflicts }) =>
      conflicts.map(({ replaced }) => replaced),
    );
    const kept = [...wanted].filter((line) => !told.includes(line));
    expect(content.split("\n").filter(isItem).sort()).toEqual(kept.sort());
    expect(observed.filter((text) => !content.includes(text))).toEqual([]);
    expect(onDisk()).toBe(content);
  });
  await fc.assert(holds, { seed: 7, numRuns: 20 });
});
