import { db } from "@/lib/platform/db";
import { guarded, type Ids, list, type Routes, record, sending } from "./attempt";

export async function findIds(userId: string): Promise<Ids> {
  return { mailbox: (await db().mailbox.findFirstOrThrow({ where: { userId, kind: "gmail" } })).id };
}

export const reads: Routes = {
  "POST /api/inbound/postmark": guarded(401),
  "POST /api/inbound/sendgrid": guarded(401),
  "GET /api/emails": list("Hilton Honors statement"),
  "GET /api/emails/[id]/raw": record("email", 200, { shows: "Fernhill" }),
  "GET /api/emails/[id]/view": record("email", 200, { shows: "Copper kettle" }),
  "GET /api/import/fates": { status: 200, query: ({ email }) => `ids=${email}`, shows: '"fate"' },
  "GET /api/import/held": list('"count":2'),
  "GET /api/inbound/address": list("robin@post.example"),
  "GET /api/mailboxes": list("robin@post.example"),
  "GET /api/mailboxes/gmail/connect": { status: 303 },
  "GET /api/mailboxes/gmail/callback": { status: 303, query: () => "code=x&state=y" },
};

export const writes: Routes = {
  "POST /api/import": {
    ...sending(202, "Date,Description,Amount\n2026-03-14,SHOP,-1.00"),
    query: () => "name=a.csv&spending=negative",
  },
  "POST /api/import/held": { status: 202 },
  "POST /api/inbound/address": { status: 200 },
  // With no server named, so that nothing is dialled.
  "POST /api/mailboxes/imap": sending(422, {}),
  "POST /api/mailboxes/[id]/sync": record("mailbox", 202),
  "POST /api/mailboxes/[id]/backfill": record("mailbox", 202, { body: () => ({ months: 3 }) }),
  "POST /api/emails/[id]/read-again": record("email", 202),
};

export const removals: Routes = {
  "DELETE /api/import/held": { status: 200 },
  "DELETE /api/inbound/forwarding": { status: 204 },
  "DELETE /api/mailboxes/[id]/backfill": record("mailbox", 204),
  "DELETE /api/mailboxes/[id]": record("mailbox", 200),
};
