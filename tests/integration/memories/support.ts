import { randomUUID } from "node:crypto";
import { toDbDate } from "@/lib/base/dates";
import type { MemoryView } from "@/lib/features/memories/contract";
import { transaction } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { json, settle, type TestUser } from "@/tests/support";
import { item } from "@/tests/unit/memories/entries";

/** Rows as "2026-03-14,SHOP,-4.50". */
export function importRows(user: TestUser, rows: string[], account = "Card") {
  const file = ["Date,Description,Amount", ...rows].join("\n");
  return json(user, `POST /api/import?name=card.csv&account=${account}&spending=negative`, file);
}

/** A purchase as reading a mail would store it, for tests that are not about reading. */
export function addReceipt(
  { id: userId }: TestUser,
  [date, merchant, cents, ...names]: [string, string, number, ...string[]],
  more: Partial<Prisma.PurchaseContextUncheckedCreateInput> = {},
) {
  return transaction(userId, async (tx) => {
    const email = await tx.document.create({
      data: {
        userId,
        fingerprint: randomUUID(),
        source: "file",
        raw: new Uint8Array(),
        subject: "Your receipt",
        fromName: merchant,
        fromAddress: "receipts@shop.example",
        sentAt: toDbDate(date),
        status: "read",
      },
    });
    const purchase = await tx.purchaseContext.create({
      data: {
        userId,
        documentId: email.id,
        kind: "purchase",
        merchant,
        amountMinor: cents,
        currency: "USD",
        date: toDbDate(date),
        reading: {},
        items: {
          create: names.map((name, position) => ({
            ...item(name),
            key: `${name}#1`,
            position,
            currency: "USD",
          })),
        },
        description: `An order from ${merchant}`,
        emailContext: "Picked up at the Elm Street branch.",
        confidence: 0.9,
        engine: "built-in",
        ...more,
      },
    });
    await markDaysStale({ userId, days: [date] }, tx);
    return purchase;
  });
}

export async function memoriesOf(user: TestUser, query = ""): Promise<MemoryView[]> {
  await settle(user);
  return (await json(user, `GET /api/memories?limit=500&${query}`)).items;
}

export const linesOf = async (user: TestUser, query = "") =>
  (await memoriesOf(user, query)).map(({ amount, description }) => `${amount} ${description}`).sort();
