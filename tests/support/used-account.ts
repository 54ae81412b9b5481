import { addDays, dayIn } from "@/lib/base/dates";
import { addSubscription } from "@/lib/features/alerts";
import { addCategory, addDebt, choosePeople, editMemory, saveChoice } from "@/lib/features/memories";
import { addChannel } from "@/lib/features/notifications";
import { requestSample } from "@/lib/features/sample";
import { sha256 } from "@/lib/platform/config/crypto";
import { db } from "@/lib/platform/db";
import { settled } from "./household";

/** The sample, which has something of every feature, made the user's own and then worked on. */
export async function fillUsedAccount(userId: string): Promise<void> {
  await requestSample(userId);
  await settled(userId);
  await db().sample.delete({ where: { userId } });

  const { key } = await addCategory(userId, "Allotment");
  const [split, noted, shared] = await db().memory.findMany({
    where: { userId, basis: "charge", currency: "USD", amountMinor: { gt: 2000 } },
    orderBy: { date: "asc" },
    take: 3,
  });
  if (!split || !noted || !shared) throw new Error("The sample has too few plain charges");
  const rest = ((Number(split.amountMinor) - 500) / 100).toFixed(2);
  await editMemory({
    userId,
    memoryId: split.id,
    changes: {
      split: [
        { category: key, amount: "5.00" },
        { category: "gifts", amount: rest },
      ],
    },
  });
  await editMemory({
    userId,
    memoryId: noted.id,
    changes: { note: "For the shed", category: key, pile: "cut", tags: [{ name: "garden", isOn: true }] },
  });
  await addDebt(userId, { memoryId: shared.id, debtor: "Imogen", amount: "10.00" });
  await saveChoice(userId, { when: { merchant: shared.merchant }, set: { tag: "shared" } });
  await choosePeople({ userId, names: ["Ash Lane"], isHousehold: true });
  const nextDate = addDays(dayIn("UTC"), 20);
  await addSubscription(userId, { merchant: "Juniper Weekly", amount: "9.00", cadence: "month", nextDate });
  await addChannel(userId, { kind: "calendar" });
  await settled(userId);
}

/** What an account holds, as sorted lines. It leaves out what a later version may word or file better. */
export async function holdingsOf(userId: string): Promise<string[]> {
  const where = { userId };
  const lines = <Row>(name: string, rows: Row[], facts: (row: Row) => unknown[]) =>
    rows.map((row) =>
      JSON.stringify([name, ...facts(row)], (_, value) =>
        typeof value === "bigint" ? Number(value) : value,
      ),
    );
  return [
    lines("memory", await db().memory.findMany({ where }), (row) => [
      row.date,
      row.amountMinor,
      row.currency,
      row.pile,
      row.tags,
      row.note,
      row.isCategoryChosen && row.category,
    ]),
    lines("document", await db().document.findMany({ where }), ({ kind, raw }) => [kind, sha256(raw)]),
    lines("purchase", await db().purchaseContext.findMany({ where, include: { items: true } }), (row) => [
      row.date,
      row.merchant,
      row.amountMinor,
      row.status,
      row.items.map(({ name }) => name).sort(),
    ]),
    lines("bank row", await db().transaction.findMany({ where, include: { account: true } }), (row) => [
      row.account.name,
      row.date,
      row.amountMinor,
      row.description,
    ]),
    lines("edit", await db().memoryEdit.findMany({ where }), ({ field, value }) => [field, value]),
    lines("category", await db().userCategory.findMany({ where }), ({ name }) => [name]),
    lines("choice", await db().standingChoice.findMany({ where }), ({ merchant, tag }) => [merchant, tag]),
    lines("person", await db().personChoice.findMany({ where }), (row) => [row.name, row.isHousehold]),
    lines("debt", await db().debt.findMany({ where }), (row) => [row.debtor, row.amountMinor]),
    lines("plan", await db().subscriptionChoice.findMany({ where }), (row) => [
      row.merchant,
      row.amountMinor,
    ]),
    lines("card", await db().membership.findMany({ where }), (row) => [
      row.brand,
      row.membershipNumber,
      row.status,
    ]),
    lines("note", await db().note.findMany({ where }), ({ name, content }) => [name, content]),
    lines("cart line", await db().decisionLine.findMany({ where: { decision: where } }), (row) => [
      row.name,
      row.amountMinor,
      row.outcome,
    ]),
  ]
    .flat()
    .sort();
}
