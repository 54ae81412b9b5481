import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { db } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { migrate } from "@/lib/platform/db/migrate";

const MAILBOXES = `
  INSERT INTO "Mailbox" (id, "userId", kind, address, credentials, "coveredFrom", "createdAt", "needsReconnect", problem)
  VALUES ('done', 'owner', 'gmail', 'a', '', '2025-06-01Z', '2026-06-01Z', true, 'Google has ended its access.'),
    ('running', 'owner', 'imap', 'b', '', '2025-06-01Z', '2026-06-01Z', true,
      'imap.gmail.com refused the user name or password. Most providers need an app password.');
  INSERT INTO "MailboxMessage" VALUES ('done', '1', 'kept', true), ('done', '2', 'queued', false),
    ('running', '1', 'queued', true);
  INSERT INTO "MboxBatch" ("userId", digest, kept) VALUES ('owner', 'digest', 0);`;

it("mailboxes of 0.1.0 claim only what is fetched, get another sign-in, and have their trash to read", async () => {
  const released = readFileSync("tests/fixtures/releases/0.1.0/database.sql");
  await connection().inTransaction(async (session) => {
    await session.exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${released}; ${MAILBOXES}`);
  });
  await migrate(connection());

  const [yearAgo, connected] = [new Date("2025-06-01"), new Date("2026-06-01")];
  const mailboxes = await db().mailbox.findMany({
    where: { address: { in: ["a", "b"] } },
    orderBy: { id: "asc" },
  });
  expect(mailboxes).toMatchObject([
    { coveredFrom: yearAgo, backfillFrom: null, needsReconnect: true, isTrashRead: false },
    { coveredFrom: connected, backfillFrom: yearAgo, needsReconnect: false, isTrashRead: false },
  ]);
  expect(await db().mboxBatch.count()).toBe(0);
});
