import type { Access } from "@/lib/platform/http/authenticate";

export const ID_NAMES = [
  "account",
  "email",
  "purchase",
  "transaction",
  "memory",
  "import",
  "card",
  "scan",
  "decision",
  "observation",
  "mailbox",
  "token",
  "backup",
] as const;
export type Ids = Record<(typeof ID_NAMES)[number], string>;

export interface Attempt {
  /** "user" unless it is said. */
  access?: Access;
  /** What fills the path's [parameters]. An id's name stands for the owner's record. */
  params?: string[];
  query?: (ids: Ids) => string;
  body?: (ids: Ids) => unknown;
  /** What the owner is answered. Another user gets the same, unless `stranger` says otherwise. */
  status: number;
  stranger?: number;
  /** Something private in the owner's reply, which proves that a leak would be seen. */
  shows?: string;
}

const BUDGET = ["Budget.md"];
const list = (shows: string): Attempt => ({ status: 200, shows });
const record = (id: keyof Ids, status: number, more?: Partial<Attempt>): Attempt => ({
  params: [id],
  status,
  stranger: 404,
  ...more,
});
const sending = (status: number, body: unknown): Attempt => ({ status, body: () => body });
/** These want a secret of their own, for which no user's token or session stands in. */
const guarded = (status: number, more?: Partial<Attempt>): Attempt => ({ access: "public", status, ...more });

/** Every route and method, in an order in which the owner's calls leave what later ones need. */
export const ROUTES: Record<string, Attempt> = {
  "GET /api": { access: "public", status: 200 },
  "GET /api/health": { access: "public", status: 200 },
  "GET /api/openapi.json": { access: "public", status: 200 },
  "GET /enter": guarded(303, { query: () => "key=wrong" }),
  "GET /api/auth/[...nextauth]": guarded(200, { params: ["session"] }),
  "POST /api/auth/[...nextauth]": guarded(302, { params: ["callback/link"] }),
  "GET /api/inngest": guarded(404),
  "POST /api/inngest": guarded(404),
  "PUT /api/inngest": guarded(404),
  "POST /api/inbound/postmark": guarded(401),
  "POST /api/inbound/sendgrid": guarded(401),

  "GET /api/status": list("receipts+"),
  "GET /api/tasks": list("Marzipan"),
  "GET /api/archive": list("Copper kettle"),
  "GET /api/backups": list("-daily.jsonl.gz"),
  "GET /api/backups/[name]": record("backup", 200, { shows: "Copper kettle" }),
  "GET /api/emails": list("Hilton Honors statement"),
  "GET /api/emails/[id]/raw": record("email", 200, { shows: "Fernhill" }),
  "GET /api/emails/[id]/view": record("email", 200, { shows: "Copper kettle" }),
  "GET /api/import/fates": { status: 200, query: ({ email }) => `ids=${email}`, shows: '"fate"' },
  "GET /api/import/held": list('"count":1'),
  "GET /api/inbound/address": list("robin@post.example"),
  "GET /api/mailboxes": list("robin@post.example"),
  "GET /api/purchases": { ...list("Fernhill"), query: () => "q=kettle" },
  "GET /api/purchases/[id]": record("purchase", 200, { shows: "Fernhill" }),
  "GET /api/purchases/export": list("Fernhill"),
  "GET /api/purchases/reread": { status: 200 },
  "GET /api/bank/imports": list("Juniper"),
  "GET /api/memories": { ...list("Copper kettle"), query: () => "q=teapot" },
  "GET /api/memories/[id]": record("memory", 200, { shows: "Fernhill" }),
  "GET /api/memories/[id]/link-options": record("memory", 200),
  "GET /api/memories/export": list("Imogen"),
  "GET /api/memories/progress": { status: 200 },
  "GET /api/memories/uncounted": list("TARNWICK"),
  "GET /api/matches": list("Fernhill"),
  "GET /api/memberships": list("738291046"),
  "GET /api/memberships/export": list("738291046"),
  "GET /api/memberships/for-site": {
    ...list("738291046"),
    access: "extension",
    query: () => "host=hilton.com",
  },
  "GET /api/scans/[id]": record("scan", 200, { shows: "Hilton Honors statement" }),
  "GET /api/notes/[name]": { ...list("Marzipan"), params: BUDGET },
  "GET /api/notes/[name]/versions": { ...list('"author":"user"'), params: BUDGET },
  "GET /api/notes/[name]/versions/[revision]": {
    ...list("Marzipan"),
    params: [...BUDGET, "2"],
    stranger: 404,
  },
  "GET /api/checkout/summary": { ...list("Marzipan"), access: "extension" },
  "GET /api/decisions": list("Zephyr"),
  "GET /api/decisions/[id]": record("decision", 200, { shows: "Zephyr" }),
  "GET /api/extension/download": { status: 200 },
  "GET /api/mailboxes/gmail/connect": { status: 303 },
  "GET /api/mailboxes/gmail/callback": { status: 303, query: () => "code=x&state=y" },

  "POST /api/analyze": {
    ...sending(200, { p_impulse_fast: 0.5, product: "Electric kettle", cost: 80, website: "hilton.com" }),
    access: "open",
    shows: "738291046",
  },
  "POST /api/sync-memory": { access: "open", status: 200 },
  "POST /api/decisions/[id]": record("decision", 200, {
    access: "extension",
    body: () => ({ outcome: "bought" }),
  }),
  "POST /api/archive": sending(409, "An account that holds something takes no archive"),
  "POST /api/backups/[name]/accept": record("backup", 204),
  "PATCH /api/account": sending(200, { timeZone: "Asia/Tokyo" }),
  "PATCH /api/checklist": sending(204, { dismissed: true }),
  "POST /api/account/link": { status: 200, stranger: 403 },
  "POST /api/account/link/temporary": { status: 403 },
  "POST /api/account/google": { status: 200, stranger: 403 },
  "PATCH /api/account/google": { ...sending(204, { confirmed: true }), stranger: 403 },
  "DELETE /api/account/google": { status: 204, stranger: 403 },
  "POST /api/tokens": sending(201, { name: "Script" }),
  "POST /api/extension/pairings": sending(201, {}),
  "POST /api/model/test": { status: 200 },
  "POST /api/import": {
    ...sending(202, "Date,Description,Amount\n2026-03-14,SHOP,-1.00"),
    query: () => "name=a.csv&spending=negative",
  },
  "POST /api/transactions": sending(202, {
    transactions: [{ date: "2026-03-14", amount: "-2.00", description: "SHOP" }],
  }),
  "POST /api/import/held": { status: 202 },
  "POST /api/inbound/address": { status: 200 },
  // With no server named, so that nothing is dialled.
  "POST /api/mailboxes/imap": sending(422, {}),
  "POST /api/mailboxes/[id]/sync": record("mailbox", 202),
  "POST /api/mailboxes/[id]/backfill": record("mailbox", 202, { body: () => ({ months: 3 }) }),
  "POST /api/emails/[id]/read-again": record("email", 202),
  "POST /api/purchases/reread": { status: 409 },
  "PATCH /api/purchases/[id]": record("purchase", 200, { body: () => ({ description: "Mine" }) }),
  "PATCH /api/memories/[id]": record("memory", 200, {
    body: () => ({ pile: "cut", merchantCategory: "travel" }),
  }),
  "PUT /api/memories/[id]/ruling": record("memory", 200, { body: () => ({ ruling: "spending" }) }),
  "PUT /api/matches": {
    status: 204,
    stranger: 404,
    body: ({ purchase, transaction }) => ({
      pairs: [{ purchaseId: purchase, transactionId: transaction }],
      linked: true,
    }),
  },
  "POST /api/memberships": sending(201, { hotelBrand: "Hyatt", membershipNumber: "551029384" }),
  "PATCH /api/memberships/[id]": record("card", 200, { body: () => ({ tier: "Diamond" }) }),
  "PATCH /api/bank/accounts/[id]": record("account", 204, { body: () => ({ name: "Household card" }) }),
  "POST /api/scans/[id]/stop": record("scan", 200),
  "POST /api/scans": sending(202, { brands: ["Hilton"] }),
  "PUT /api/notes/[name]": { ...sending(200, "- Tea: $5\n"), params: BUDGET, query: () => "base=2" },
  "DELETE /api/notes/[name]/conflicts": { status: 204, params: BUDGET },
  "POST /api/notes/draft": sending(204, { income: "3000" }),
  "POST /api/tasks/retry": sending(202, {}),
  "GET /api/sample": { status: 200 },
  "POST /api/sample": { status: 409 },

  "DELETE /api/sample": { status: 202 },
  "DELETE /api/tasks": { status: 204, query: () => "event=document/received" },
  "DELETE /api/import/held": { status: 200 },
  "DELETE /api/inbound/forwarding": { status: 204 },
  "DELETE /api/observations/[id]": record("observation", 204),
  "DELETE /api/decisions/[id]": record("decision", 204),
  "DELETE /api/memberships/[id]": record("card", 204),
  "DELETE /api/memories/[id]": record("memory", 204),
  "DELETE /api/purchases/[id]": record("purchase", 204),
  "POST /api/purchases/[id]/erase": record("purchase", 204),
  "DELETE /api/bank/imports/[id]": record("import", 200),
  "DELETE /api/mailboxes/[id]/backfill": record("mailbox", 204),
  "DELETE /api/mailboxes/[id]": record("mailbox", 200),
  "DELETE /api/tokens/[id]": record("token", 204),
  "DELETE /api/account": sending(200, { confirm: "delete everything" }),
};
