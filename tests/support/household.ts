import { setTimeout } from "node:timers/promises";
import { importStatement } from "@/lib/features/bank/import-statement";
import { analyze } from "@/lib/features/checkout/analyze";
import { recordOutcome } from "@/lib/features/checkout/outcomes/record";
import { storeDocument } from "@/lib/features/documents/store";
import { startScan } from "@/lib/features/loyalty/scan/scans";
import { inboundAddressOf } from "@/lib/features/mail/inbound/address";
import { sealCredentials } from "@/lib/features/mail/mailboxes/credentials";
import { editMemory, setCounting } from "@/lib/features/memories";
import { choosePairs } from "@/lib/features/memories/review/links";
import { addObservation } from "@/lib/features/notes/observations";
import { saveNote } from "@/lib/features/notes/store";
import { updatePurchase } from "@/lib/features/purchases/edit";
import { createApiToken } from "@/lib/platform/auth/api-tokens";
import { db } from "@/lib/platform/db";
import { countTasks } from "@/lib/platform/jobs/tasks";
import { updatePreferences } from "@/lib/platform/users";
import { makeMail } from "@/tests/fixtures/purchases/mail";

// The release fixtures are made from this and their test states its content, so add to it and change nothing.

const MAILBOX_PASSWORD = "an-app-password";

export const hiltonMail = (more = "") =>
  makeMail({
    from: "Hilton Honors <honors@hilton.com>",
    subject: "Your Hilton Honors statement",
    text: `Hello Robin,\nYour Hilton Honors number: 738291046\nYour tier: Gold${more}`,
  });

export const HOUSEHOLD_MAIL = [
  makeMail({
    subject: "Your receipt for order FG-20417",
    rows: "Order number: FG-20417\nCopper kettle | Qty 1 | $64.00\nSubtotal | $64.00\nTax | $5.28\nTotal | $69.28",
  }),
  makeMail({
    from: "Café Zoë <till@cafezoe.example>",
    rows: "Thanks for your order\nCrème brûlée | Qty 1 | $9.50\nTotal | $9.50",
    date: "Thu, 12 Mar 2026 09:00:00 -0500",
  }),
  hiltonMail("\nPoints balance: 4,200"),
];

export const HOUSEHOLD_STATEMENT = Buffer.from(`Date,Description,Type,Amount
2026-03-11,FERNHILL GOODS 8005550142 OR,Sale,-69.28
2026-03-12,CAFE ZOE,Sale,-9.50
2026-03-14,QUILLON BOOKS,Sale,-40.00
2026-03-16,TARNWICK GARAGE,Sale,-12.00
2026-03-20,QUILLON BOOKS,Return,15.00
2026-03-25,AUTOMATIC PAYMENT - THANK YOU,Payment,500.00
`);

export async function settled(userId: string): Promise<void> {
  while ((await countTasks(userId)).pending > 0) await setTimeout(25);
}

async function makeChoices(userId: string): Promise<void> {
  const memoryOf = (amountMinor: number) => db().memory.findFirstOrThrow({ where: { userId, amountMinor } });
  const [kettle, cafe, books, garage] = await Promise.all([
    memoryOf(6928),
    memoryOf(950),
    memoryOf(4000),
    memoryOf(1200),
  ]);
  await editMemory({ userId, memoryId: kettle.id, changes: { pile: "need" } });
  await editMemory({
    userId,
    memoryId: books.id,
    changes: { description: "Atlas for Imogen", pile: "want", merchantCategory: "gifts" },
  });
  await setCounting({ userId, memoryId: garage.id, ruling: "deleted" });
  const pair = { purchaseId: String(cafe.purchaseId), transactionId: String(cafe.transactionId) };
  await choosePairs({ userId, pairs: [pair], linked: false });
  await updatePurchase({
    userId,
    purchaseId: pair.purchaseId,
    changes: { description: "Pudding with Imogen" },
  });
}

/** Fills an account with a little of everything, as using the product would. Needs an inbound domain. */
export async function fillHousehold(userId: string): Promise<void> {
  await updatePreferences(userId, { timeZone: "America/Chicago" });
  await inboundAddressOf(userId);
  await createApiToken({ userId, name: "Nightly script", scope: "full" });
  const credentials = sealCredentials({ password: MAILBOX_PASSWORD });
  await db().mailbox.create({
    data: { userId, kind: "imap", address: "robin@post.example", credentials, needsReconnect: true },
  });
  for (const raw of HOUSEHOLD_MAIL) await storeDocument({ userId, raw, source: "file" });
  await importStatement({ userId, name: "march.csv", bytes: HOUSEHOLD_STATEMENT, account: "Juniper Visa" });
  await saveNote({ userId, name: "Budget.md", content: "# Budget\n\n- Marzipan: $30 a month\n" });
  await saveNote({ userId, name: "Goals.md", content: "- No new tents\n" });
  await addObservation({ userId, text: "Browses lanterns late at night", note: "Behavior.md" });
  await settled(userId);

  await makeChoices(userId);
  await startScan(userId, { brands: ["Hilton"] });
  const question = {
    p_impulse_fast: 0.4,
    product: "Zephyr hammock",
    cost: 120,
    website: "shop.example",
    hour: 12,
  };
  await recordOutcome({ userId, decisionId: (await analyze(userId, question)).id, outcome: "skipped" });
  await settled(userId);
}
