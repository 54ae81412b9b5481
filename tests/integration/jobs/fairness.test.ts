import { describe, expect, test } from "vitest";
import { readReceipt } from "@/inngest/read-receipt";
import { documentReceived } from "@/lib/features/documents/events";
import { db } from "@/lib/platform/db";
import { sendEvents } from "@/lib/platform/jobs";
import { daysAgo, mbox, receipt } from "@/tests/fixtures/mail/letters";
import { createUser, json, settle, withModel } from "@/tests/support";
import { answerWell, orderOf, receipts, statusesOf, withInngest } from "./support";

const PATIENCE = { timeout: 60_000 };
const BACKLOG = 30;

/** A model that answers about orders from 1000 up only once it is let go. */
async function withSlowModel() {
  let letGo = () => {};
  const held = new Promise<void>((resolve) => {
    letGo = resolve;
  });
  const model = await withModel(async (request) => {
    if (orderOf(request) >= 1000) await held;
    return answerWell(request);
  });
  return { letGo, asked: () => model.requests.flatMap((request) => orderOf(request) ?? []) };
}

describe.each(["pg-boss", "Inngest"])("on %s", (runner) => {
  test("a backfill holds up neither another user's receipt nor its owner's newest", async () => {
    if (runner === "Inngest") await withInngest();
    const [busy, other, { letGo, asked }] = [await createUser(), await createUser(), await withSlowModel()];
    await json(busy, "POST /api/import?name=a.mbox", mbox(receipts(BACKLOG)));
    await expect.poll(() => asked().length, PATIENCE).toBeGreaterThan(0);
    expect((await json(busy, "GET /api/status")).pending).toBe(BACKLOG);

    await json(other, "POST /api/import?name=a.eml", receipt(1));
    await settle(other);
    expect((await json(other, "GET /api/memories")).items).toHaveLength(1);

    await json(busy, "POST /api/import?name=a.eml", receipt(2, { date: daysAgo(900) }));
    letGo();
    await settle(busy);
    expect(asked().indexOf(2)).toBeLessThan(BACKLOG / 2);
    expect(asked()).toHaveLength(BACKLOG + 2);
  });

  test("nor do one user's many tasks take every worker", async () => {
    if (runner === "Inngest") await withInngest();
    const [busy, other] = [await createUser(), await createUser()];
    await json(busy, "POST /api/import?name=a.mbox", mbox(receipts(readReceipt.concurrency + 1)));
    await settle(busy);
    const { letGo, asked } = await withSlowModel();
    const mail = await db().document.findMany({ where: { userId: busy.id } });
    await sendEvents(
      documentReceived,
      mail.map(({ id }) => ({ userId: busy.id, documentId: id })),
    );
    await expect.poll(() => asked().length, PATIENCE).toBeGreaterThan(0);

    await json(other, "POST /api/import?name=a.eml", receipt(1));
    await settle(other);
    expect(await statusesOf(other)).toEqual({ read: 1 });
    letGo();
    await settle(busy);
  });
});
