import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { importFile } from "@/lib/features/imports";
import { saveMailbox } from "@/lib/features/mail/mailboxes/manage";
import { db } from "@/lib/platform/db";
import { zip } from "@/tests/fixtures/mail/containers";
import { deeplyNested, hotelLetter, mbox, receipt as receiptFor } from "@/tests/fixtures/mail/letters";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { call, createUser, json, settle, type TestUser } from "@/tests/support";
import { ordersOf } from "../mail/helpers";

const send = (user: TestUser, name: string, file: unknown) =>
  call(user, `POST /api/import?name=${name}`, file);
const entries = async (user: TestUser) => (await json(user, "GET /api/imports")).items;
const undo = (user: TestUser, id: string) => json(user, `DELETE /api/imports/${id}`);
const RECEIPTS = [1001, 1002, 1003, 1004].map((order) => receiptFor(order));
const receipt = (order: number) => RECEIPTS[order - 1] ?? "";
const settledOrders = async (user: TestUser) => {
  await settle(user);
  return (await ordersOf(user)).map((order) => order - 1000);
};
const mailboxOf = (...orders: number[]) => mbox(orders.map((order) => receipt(order)));

describe("a mailbox file", () => {
  it("is listed, and its undo takes its mail, the mail attached to that, and all that was read", async () => {
    const user = await createUser();
    const attachments = [3, 4].map((order) => ({
      name: `${order}.eml`,
      type: "application/octet-stream",
      content: Buffer.from(receipt(order)),
    }));
    const forward = makeMail({ subject: "Fwd: your receipts", text: "Your receipts", attachments });
    await send(user, "one.eml", receipt(1));
    await send(user, "all.mbox", mbox([receipt(1), receipt(2), hotelLetter(), String(forward)]));
    expect(await settledOrders(user)).toEqual([1, 2, 3, 4]);
    const [entry] = await entries(user);
    expect(entry).toMatchObject({ type: "upload", name: "all.mbox", status: "imported", mails: 3 });

    expect(await undo(user, entry.id)).toEqual({ removed: 3, kept: 0 });
    expect(await settledOrders(user)).toEqual([1]);
    expect((await json(user, "GET /api/memories")).items).toHaveLength(1);
    expect((await json(user, "GET /api/memberships")).items).toEqual([]);
    expect(await entries(user)).toMatchObject([{ type: "document" }]);
  });

  it("leaves what the imports that stand have, in any sequence", async () => {
    const orders = fc.constantFrom([1, 2], [2, 3], [1, 2, 3]);
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.oneof(orders, fc.nat(2)), { minLength: 4, maxLength: 6 }),
        async (steps) => {
          const user = await createUser();
          const standing: { id: string; orders: number[] }[] = [];
          for (const step of steps) {
            if (Array.isArray(step)) {
              await send(user, "a.mbox", mailboxOf(...step));
              standing.push({ id: (await entries(user))[0].id, orders: step });
            } else for (const { id } of standing.splice(step % standing.length, 1)) await undo(user, id);
          }
          expect(await settledOrders(user)).toEqual(
            [...new Set(standing.flatMap(({ orders }) => orders))].sort(),
          );
        },
      ),
      { seed: 11, numRuns: 6, examples: [[[[1, 2], [1, 2], 0, [2, 3], 0]], [[[1, 2], 0, [1, 2]]]] },
    );
  });

  it("leaves mail that a connected mailbox has too", async () => {
    const user = await createUser();
    await send(user, "mail.zip", zip({ "Inbox.mbox": mailboxOf(1, 2) }));
    await saveMailbox({
      userId: user.id,
      kind: "imap",
      address: "a@example.com",
      credentials: {},
      backfillMonths: 0,
    });
    const where = { userId: user.id };
    const [mailbox, mail] = [
      await db().mailbox.findFirstOrThrow({ where }),
      await db().document.findFirstOrThrow({ where }),
    ];
    await db().mailboxMessage.create({
      data: { mailboxId: mailbox.id, remoteId: "1", state: "kept", isBackfill: false, emailId: mail.id },
    });
    expect(await undo(user, (await entries(user))[0].id)).toEqual({ removed: 1, kept: 1 });
    expect(await db().document.findMany({ where, select: { id: true } })).toEqual([{ id: mail.id }]);
  });

  it("shows its progress, and what it had stored when it broke off", async () => {
    const user = await createUser();
    const attachments = [
      { name: "a.bin", type: "application/octet-stream", content: Buffer.alloc(7_000_000) },
    ];
    const filler = String(makeMail({ subject: "Hello", text: "Hello", attachments }));
    let meanwhile: unknown[] = [];
    async function* brokenOff() {
      yield Buffer.from(mbox([receipt(1), filler, filler, filler]));
      const [entry] = await entries(user);
      meanwhile = [entry, (await call(user, `DELETE /api/imports/${entry.id}`)).status];
      throw new Error("gone");
    }
    await expect(importFile({ userId: user.id, name: "a.mbox" }, brokenOff())).rejects.toThrow("gone");
    expect(meanwhile).toMatchObject([
      { status: "importing", message: expect.stringContaining("1 kept") },
      409,
    ]);
    expect(await entries(user)).toMatchObject([{ status: "failed", mails: 1 }]);
  });
});

it("lists a refused upload once with its cause, until it is dismissed or imported", async () => {
  const user = await createUser();
  const undated = "Date,Description,Amount\n02/03/2026,STARBUCKS,-4.50\n05/03/2026,SAFEWAY,-12.00";
  for (const [name, file] of [
    ["list.txt", "Remember the milk"],
    ["list.txt", "Remember the milk"],
    ["march.csv", undated],
    ["deep.eml", deeplyNested()],
  ])
    expect((await send(user, name, file)).ok).toBe(false);
  const listed = await entries(user);
  expect(listed).toMatchObject([
    { type: "document", fate: "failed" },
    { name: "march.csv", status: "failed", message: expect.stringContaining("needs an answer") },
    { name: "list.txt", status: "failed", message: expect.stringContaining("neither a mail") },
  ]);
  await undo(user, listed[2].id);
  await send(user, "march.csv&dateOrder=day-first", undated);
  await settle(user);
  expect(await entries(user)).toMatchObject([{ type: "bank" }, { type: "document" }]);
});

it("says what a receipt became, and that its purchase was deleted when it comes again", async () => {
  const user = await createUser();
  const mail = makeMail({ rows: "Teapot | $20.00\nTotal | $20.00" });
  await send(user, "a.eml", mail);
  await settle(user);
  const [{ id, summary, purchaseId }] = await entries(user);
  expect(summary).toBe("Fernhill Goods, $20.00.");
  await call(user, `DELETE /api/purchases/${purchaseId}`);
  await send(user, "a.eml", mail);
  expect((await json(user, `GET /api/import/fates?ids=${id}`)).items).toMatchObject([
    { purchaseId, summary: "Fernhill Goods, $20.00. You deleted it, and can restore it." },
  ]);
});
