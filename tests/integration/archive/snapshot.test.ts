import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { beforeAll, expect, it } from "vitest";
import { exportArchive } from "@/lib/features/account/archive/export";
import { db } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { call, createUser, json, setSettings, settle, type TestUser } from "@/tests/support";
import { fillHousehold } from "@/tests/support/household";
import { linesOf } from "./bad-archives";

let user: TestUser;

const rowsIn = (archive: Buffer) => linesOf(archive).slice(1, -1);

/** Mail is first in an archive, and this much of it fills the buffers of a download that nobody reads. */
async function addLargeMail(to: TestUser): Promise<void> {
  const attachments = [{ name: "a.jpg", type: "image/jpeg", content: randomBytes(2_000_000) }];
  await json(to, "POST /api/import?name=photo.eml", makeMail({ text: "A photo", attachments }));
}

beforeAll(async () => {
  setSettings({ KEEPSAKE_INBOUND_DOMAIN: "in.example" });
  user = await createUser();
  await addLargeMail(user);
  await fillHousehold(user.id);
});

it("exports the account as it was when asked, while a stalled download holds up nothing", async () => {
  const before = await buffer(await exportArchive(user.id));
  const stalled = await call(user, "GET /api/archive");

  const [{ id }] = (await json(user, "GET /api/bank/imports")).items;
  await json(user, `DELETE /api/bank/imports/${id}`);
  await json(user, "PUT /api/notes/Budget.md", "- Tea: $5\n");
  await json(user, "POST /api/import?name=a.eml", makeMail({ rows: "Lamp | Qty 1 | $5.00\nTotal | $5.00" }));
  await settle(user);

  expect(rowsIn(Buffer.from(await stalled.arrayBuffer())).join() === rowsIn(before).join()).toBe(true);
});

it("refuses a fourth export at a time, until one is given up", async () => {
  const start = () => call(user, "GET /api/archive");
  const stalled = [await start(), await start(), await start()];
  expect((await start()).status).toBe(429);
  for (const reply of stalled) {
    const reader = reply.body?.getReader();
    await reader?.read();
    await reader?.cancel();
  }
  await expect.poll(async () => (await buffer(await exportArchive(user.id))).length).toBeGreaterThan(0);
});

it("never gives half a snapshot when mail is erased meanwhile", async () => {
  const before = await buffer(await exportArchive(user.id));
  const stalled = await exportArchive(user.id);
  await db().document.deleteMany({ where: { userId: user.id, subject: { contains: "FG-20417" } } });
  if (connection().backend === "pglite") await expect(buffer(stalled)).rejects.toThrow("A mail was erased");
  else expect(rowsIn(await buffer(stalled)).join() === rowsIn(before).join()).toBe(true);
});

it("ends an export when its account is deleted", async () => {
  const stalled = await exportArchive(user.id);
  await json(user, "DELETE /api/account", { confirm: "delete everything" });
  await expect(buffer(stalled)).rejects.toThrow();
});
