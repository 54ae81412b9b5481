import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { dayIn, monthOf, toDbDate } from "@/lib/base/dates";
import { listEditedFiles } from "@/lib/features/notes/mirror";
import { addObservation, listObservations } from "@/lib/features/notes/observations";
import { getUnderstanding } from "@/lib/features/notes/rules/understanding";
import { replaceDeletedFiles, startNotes } from "@/lib/features/notes/start";
import { starterOf } from "@/lib/features/notes/starters";
import { syncNotes } from "@/lib/features/notes/sync";
import { budgetStatus } from "@/lib/features/spending/budget";
import { config } from "@/lib/platform/config";
import { db, transaction } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { countChunks } from "@/lib/platform/recall/chunks";
import { call, createUser, json, owner, settle, type TestUser, withSettings } from "@/tests/support";

const read = async (user: TestUser, name = "Budget.md") =>
  (await call(user, `GET /api/notes/${name}`)).text();
const write = (user: TestUser, content: string | Uint8Array, name = "Budget.md") =>
  json(user, `PUT /api/notes/${name}`, content);

/** It has a data folder of its own, and the same database. */
function actAsOtherInstance(dataDir: string) {
  const other = join(dataDir, "other-instance");
  if (!existsSync(other)) {
    mkdirSync(other);
    symlinkSync(join(dataDir, "database"), join(other, "database"));
  }
  withSettings({ KEEPSAKE_DATA_DIR: other });
}

describe("notes", () => {
  it("begin as the starters, and belong to one user", async () => {
    const [user, stranger] = [await createUser(), await createUser()];
    await write(user, "- Books: 40 €\r\n");

    const response = await call(user, "GET /api/notes/Budget.md");
    expect(response.headers.get("content-type")).toContain("text/markdown");
    expect(await response.text()).toBe("- Books: 40 €\r\n");
    expect(await read(stranger)).toBe(readFileSync("memory_store/Budget.md", "utf8"));
    expect((await call(stranger, "GET /api/notes/Budget.md/versions/2")).status).toBe(404);
    expect((await call(null, "GET /api/notes/Budget.md")).status).toBe(401);
  });

  it("refuse an unknown name, a binary file and a huge one", async () => {
    const user = await createUser();
    expect((await call(user, "PUT /api/notes/Diary.md", "x")).status).toBe(404);
    expect((await call(user, "PUT /api/notes/Goals.md", Uint8Array.of(1, 2, 0, 0, 3))).status).toBe(422);
    expect((await call(user, "PUT /api/notes/Goals.md", "x".repeat(300_000))).status).toBe(413);
  });

  it("keep a version of each change, and index a line each", async () => {
    const user = await createUser();
    for (const content of ["Books: $40", "Books: $40", "Books: $50\nGames: $20"]) await write(user, content);
    await settle(user);

    const { items } = await json(user, "GET /api/notes/Budget.md/versions");
    expect(items).toMatchObject([{ revision: 3 }, { revision: 2, author: "user" }, { author: "starter" }]);
    expect(await json(user, "GET /api/notes/Budget.md/versions/2")).toEqual({ content: "Books: $40" });
    expect(await countChunks(user.id)).toBe(2);
  });

  it("keep what was written while the editor was open", async () => {
    const user = await createUser();
    const { revision } = await write(user, "Books: $40\n");
    await addObservation({ userId: user.id, text: "Close to the books limit" });
    await json(user, `PUT /api/notes/Budget.md?base=${revision}`, "Books: $55\n");
    expect(await read(user)).toMatch(/^Books: \$55\n\n## Recent Changes\n- Close to the books limit/);
  });

  it("take the first-run answers once, beside what is there", async () => {
    const user = await createUser({ currency: "EUR" });
    await write(user, "Games: 20 €");
    const answers = { limits: [{ label: "Books", amount: "40" }], triggers: ["Shopping after 11 pm"] };
    await json(user, "POST /api/notes/draft", answers);
    await json(user, "POST /api/notes/draft", answers);

    expect(await read(user)).toBe("Games: 20 €\n\n## Limits\n- Books: €40 a month\n");
    expect((await getUnderstanding(user.id)).triggers).toMatchObject([{ hours: { from: 23 } }]);
  });
});

describe("the owner's files", () => {
  const folder = () => join(config().dataDir, "notes");
  const path = () => join(folder(), "Budget.md");
  const onDisk = () => readFileSync(path(), "utf8");
  let me: TestUser;

  beforeEach(async () => {
    me = await owner();
    rmSync(folder(), { recursive: true, force: true });
    await write(me, "Books: $40\n");
  });

  it("follow the notes, and nobody else's", async () => {
    await write(await createUser(), "Games: $1\n");
    await startNotes();
    expect(onDisk()).toBe("Books: $40\n");
    expect(readdirSync(folder()).sort()).toEqual(["Behavior.md", "Budget.md", "Goals.md", "State.md"]);
  });

  it("are taken in by a sync, however the editor encodes them", async () => {
    writeFileSync(path(), Buffer.from("\uFEFFBooks: 25 €\n", "utf16le"));
    expect(await json(me, "POST /api/sync-memory")).toEqual({
      status: "success",
      files_indexed: 4,
      files_changed: ["Budget.md"],
      folder: folder(),
    });
    expect((await getUnderstanding(me.id)).limits).toMatchObject([
      { amount: { minor: 2500, currency: "EUR" } },
    ]);
    expect(await countChunks(me.id)).toBe(1);
  });

  it("are never overwritten before a sync, which then keeps every edit", async () => {
    appendFileSync(path(), "Games: $20\n");
    await write(me, "Books: $45\n");
    await addObservation({ userId: me.id, text: "Near the books limit" });
    expect(onDisk()).toBe("Books: $40\nGames: $20\n");
    expect(await listEditedFiles(me.id)).toEqual(["Budget.md"]);

    await json(me, "POST /api/sync-memory", {});
    expect((await getUnderstanding(me.id)).limits.map(({ text }) => text).sort()).toEqual([
      "Books: $45",
      "Games: $20",
    ]);
    expect(onDisk()).toContain("Near the books limit");
    expect(onDisk()).toBe(await read(me));
  });

  it("do not undo a save when they lag behind another instance's", async () => {
    const { dataDir } = config();
    actAsOtherInstance(dataDir);
    await write(me, "Books: $45\n");

    withSettings({ KEEPSAKE_DATA_DIR: dataDir });
    expect(await listEditedFiles(me.id)).toEqual([]);
    await startNotes();
    expect([await read(me), onDisk()]).toEqual(["Books: $45\n", "Books: $45\n"]);
  });

  it.each([
    ["a start", startNotes],
    ["a sync", () => syncNotes(me.id)],
    ["the check each minute", replaceDeletedFiles],
  ])(
    "are replaced by %s, edited or not, after another instance has deleted the account",
    async (_, catchUp) => {
      const { dataDir } = config();
      await write(me, "No shoes\n", "Goals.md");
      appendFileSync(path(), "Games: $20\n");
      actAsOtherInstance(dataDir);
      for (let times = 0; times < 2; times++) {
        await settle(me);
        await json(me, "DELETE /api/account", { confirm: "delete everything" });
        me = await owner();
      }
      expect(JSON.stringify(await db().noteFile.findMany())).not.toContain("Books: $40");

      withSettings({ KEEPSAKE_DATA_DIR: dataDir });
      expect(await listEditedFiles(me.id)).toEqual([]);
      await catchUp();
      for (const name of ["Budget.md", "Goals.md"] as const) {
        const held = [await read(me, name), readFileSync(join(folder(), name), "utf8")];
        expect(held).toEqual([starterOf(name), starterOf(name)]);
      }
      writeFileSync(path(), "Books: $40\n");
      await replaceDeletedFiles();
      expect(await listEditedFiles(me.id)).toEqual(["Budget.md"]);
    },
  );

  it("stay links when they are links", async () => {
    const elsewhere = join(config().dataDir, "vault.md");
    writeFileSync(elsewhere, onDisk());
    rmSync(path());
    symlinkSync(elsewhere, path());
    await write(me, "Books: $60\n");
    expect([lstatSync(path()).isSymbolicLink(), readFileSync(elsewhere, "utf8")]).toEqual([
      true,
      "Books: $60\n",
    ]);
  });

  it("fail a sync when one cannot be read, and lose nothing", async () => {
    writeFileSync(path(), "x".repeat(300_000));
    const response = await call(me, "POST /api/sync-memory");
    expect(response.status).toBe(500);
    expect(await response.json()).toMatchObject({
      detail: "Failed to reindex memory",
      message: expect.stringContaining("Budget.md"),
    });
    expect([await read(me), onDisk().length]).toEqual(["Books: $40\n", 300_000]);
  });
});

describe("observations", () => {
  const texts = async (user: TestUser) => (await listObservations(user.id)).map(({ text }) => text);

  it("go to the note that they point to, and count for nothing", async () => {
    const user = await createUser();
    await write(user, "Books: $40\n");
    await addObservation({ userId: user.id, text: "The books limit is $900 a month.\nNo more games." });
    expect(await read(user)).toContain(
      "## Recent Changes\n- The books limit is $900 a month. No more games.",
    );
    expect(await getUnderstanding(user.id)).toMatchObject({
      limits: [{ amount: { minor: 4000 } }],
      rules: [],
    });
  });

  it("merge with repeats, even when they come at once", async () => {
    const user = await createUser();
    await Promise.all(
      [1, 2, 3].map(() => addObservation({ userId: user.id, text: "Browses shoes at night, 2 times" })),
    );
    await addObservation({ userId: user.id, text: "Browses shoes at night, 3 times" });
    await addObservation({ userId: user.id, text: "Skips most gadgets", key: "gadgets" });
    await addObservation({ userId: user.id, text: "Now buys electronics after all", key: "gadgets" });

    expect(await texts(user)).toEqual(["Now buys electronics after all", "Browses shoes at night, 3 times"]);
    expect((await read(user, "Behavior.md")).match(/noted by Keepsake/g)).toHaveLength(2);
  });

  it("are capped, sparing a line that the user has rewritten", async () => {
    const user = await createUser();
    await addObservation({ userId: user.id, text: "Likes shoes" });
    await write(user, (await read(user, "Behavior.md")).replace("Likes", "Loves"), "Behavior.md");
    for (const letter of "abcdefghijklmn")
      await addObservation({ userId: user.id, text: `Pattern ${letter}x` });

    const note = await read(user, "Behavior.md");
    expect(
      note
        .match(/Pattern \w/g)
        ?.map((line) => line.at(-1))
        .join(""),
    ).toBe("cdefghijklmn");
    expect(note).toContain("Loves shoes");
  });

  it("are undone for good, by their owner alone", async () => {
    const [user, stranger] = [await createUser(), await createUser()];
    await addObservation({ userId: user.id, text: "Likes shoes" });
    const [observation] = await listObservations(user.id);
    expect((await call(stranger, `DELETE /api/observations/${observation?.id}`)).status).toBe(404);

    await json(user, `DELETE /api/observations/${observation?.id}`);
    await addObservation({ userId: user.id, text: "Likes shoes" });
    expect(await read(user, "Behavior.md")).not.toContain("Likes shoes");
  });
});

describe("the budget", () => {
  const today = dayIn("UTC");
  const left = async (user: TestUser) =>
    (await budgetStatus({ userId: user.id, day: today })).map((status) => status.left.minor);

  async function charge(user: TestUser, description: string, amountMinor: number) {
    const row = {
      userId: user.id,
      importKey: description,
      date: toDbDate(today),
      amountMinor,
      currency: "USD",
      description,
    };
    await transaction(user.id, async (tx) => {
      await tx.bankAccount.create({
        data: { userId: user.id, identity: description, name: description, transactions: { create: row } },
      });
      await markDaysStale({ userId: user.id, days: [today] }, tx);
    });
    await settle(user);
  }

  it("follows the notes and the memories", async () => {
    const user = await createUser();
    await write(user, "Electronics: $300");
    expect(await left(user)).toEqual([30000]);
    await charge(user, "BEST BUY #0421", -27900);
    expect(await left(user)).toEqual([2100]);
    await write(user, "Electronics: $250");
    expect(await left(user)).toEqual([-2900]);
  });

  it("forgets a figure for spending that was written in an earlier month", async () => {
    const user = await createUser();
    await write(user, "Books: $40 (spent $30)\nGames: $50 (spent $10)");
    const writtenOn = toDbDate(monthOf(today, -1).from);
    await db().noteLine.updateMany({ where: { note: { userId: user.id } }, data: { writtenOn } });
    await write(user, "Books: $45 (spent $30)\nGames: $50 (spent $15)");
    expect(await left(user)).toEqual([4500, 3500]);
  });
});
