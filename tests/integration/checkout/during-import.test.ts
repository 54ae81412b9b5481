import { expect, test } from "vitest";
import { restoreArchive } from "@/lib/features/account/archive/restore";
import { db, transaction } from "@/lib/platform/db";
import { admitGuests, asGuest } from "@/lib/platform/db/guests";
import { UserCache } from "@/lib/platform/users/user-cache";
import { call, createUser, json, settle } from "@/tests/support";

const QUESTION = { p_impulse_fast: 0.2, product: "Wireless headphones", cost: 400, website: "shop.example" };

/** Holds a transaction open, as a long import does, until `during` has ended. */
function whileHeld(userId, during, { fails = false, write = async (_tx) => {} } = {}) {
  return new Promise((resolve, reject) => {
    let result: Promise<unknown>;
    const held = transaction(userId, async (tx) => {
      await tx.erasedDocument.create({ data: { userId, fingerprint: "imported" } });
      await write(tx);
      result = during();
      admitGuests();
      await result;
      if (fails) throw new Error("The import failed");
    });
    held.then(
      () => resolve(result),
      (error) => (fails ? resolve(result) : reject(error)),
    );
  });
}

test.each([false, true])(
  "a verdict does not wait for an import, and is kept (the import fails: %s)",
  async (fails) => {
    const user = await createUser();
    await json(user, "PUT /api/notes/Budget.md", "- Electronics: $300 a month\n");
    await settle(user);
    const verdict = await whileHeld(user.id, () => json(user, "POST /api/analyze", QUESTION), { fails });
    expect(verdict.reasoning).toContain("$300");
    await expect.poll(() => db().decision.count({ where: { id: verdict.id } })).toBe(1);
    expect(await db().erasedDocument.count({ where: { userId: user.id } })).toBe(fails ? 0 : 1);
  },
);

test("a guest's failed query leaves the import whole", async () => {
  const { id: userId } = await createUser();
  let failed: Promise<unknown>;
  await whileHeld(userId, () =>
    asGuest(async () => {
      failed = expect(db().$queryRaw`SELECT 1 / 0`).rejects.toThrow(/division by zero/);
      await db().$queryRaw`SELECT 1`;
      await db().$queryRaw`SELECT 2`;
    }),
  );
  await failed;
  expect(await db().erasedDocument.count({ where: { userId } })).toBe(1);
});

test("what a guest works out from an import that then fails is not kept for others", async () => {
  const { id: userId } = await createUser();
  const cache = new UserCache<number>();
  const count = () => cache.get(userId, [], () => db().erasedDocument.count({ where: { userId } }));
  await whileHeld(userId, () => asGuest(count), { fails: true });
  expect(await count()).toBe(0);
});

test("a verdict does not wait for the notes that a restore has yet to read", async () => {
  const user = await createUser();
  const note = { userId: user.id, name: "Budget.md", content: "- Electronics: $300 a month\n", revision: 1 };
  const verdict = await whileHeld(user.id, () => json(user, "POST /api/analyze", QUESTION), {
    write: (tx) => tx.note.create({ data: note }),
  });
  await expect.poll(() => db().decision.count({ where: { id: verdict.id } })).toBe(1);
  expect((await json(user, "POST /api/analyze", QUESTION)).reasoning).toContain("$300");
});

test("a verdict asked while an archive is uploaded is kept, and the archive is restored", async () => {
  const [source, user] = [await createUser(), await createUser()];
  await json(source, "POST /api/analyze", { ...QUESTION, product: "Desk lamp" });
  const archive = new Uint8Array(await (await call(source, "GET /api/archive")).arrayBuffer());
  async function* upload() {
    await json(user, "POST /api/analyze", QUESTION);
    yield archive;
  }
  await restoreArchive(user.id, upload());
  const decisions = await db().decision.findMany({ where: { userId: user.id } });
  expect(decisions.map(({ product }) => product).sort()).toEqual(["Desk lamp", "Wireless headphones"]);
});
