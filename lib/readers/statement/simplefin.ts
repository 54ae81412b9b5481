// Versions 1 and 2 of the protocol at simplefin.org/protocol.html.
import { z } from "zod";
import { DAY_MS, type Day, dayIn, isPlausibleDay } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";
import { currencySchema, decimalSchema, toMinor } from "@/lib/base/money";
import type { Complaint, ListedAccount, Listing } from "./listing";
import type { BankRow, SkippedRow } from "./statement";
import { accountName, cleanText } from "./text";

const LONGEST_NAME = 70;
const LONGEST_ID = 200;
const MAX_COMPLAINTS = 10;
const MAX_ACCOUNTS = 100;
/** The year 2100. */
const LAST_SECOND = 4_102_444_800;

const text = z.string().transform(cleanText).catch("");
const id = z
  .union([z.string().min(1).max(LONGEST_ID), z.number()])
  .transform((value) => cleanText(`${value}`));
const seconds = z.coerce.number().min(0).max(LAST_SECOND).catch(0);

const transactionSchema = z.object({
  id,
  posted: seconds,
  transacted_at: seconds,
  amount: z
    .union([z.string(), z.number()])
    .transform((value) =>
      `${value}`
        .trim()
        .replace(/^\+/, "")
        .replace(/^(-?)\./, "$10."),
    )
    .pipe(decimalSchema),
  description: text,
  payee: text,
  memo: text,
  pending: z.boolean().catch(false),
});

const accountSchema = z.object({
  id,
  name: text,
  org: z.object({ name: text, domain: text }).nullish(),
  conn_id: id.nullish(),
  currency: currencySchema.nullable().catch(null),
  "balance-date": seconds,
  transactions: z.array(z.unknown()).nullish(),
});

const replySchema = z.object({
  accounts: z.array(accountSchema).max(MAX_ACCOUNTS),
  connections: z.array(z.object({ conn_id: id, name: text })).catch([]),
  errors: z.array(text).nullish(),
  errlist: z.array(z.object({ msg: text, conn_id: id.nullish(), account_id: id.nullish() })).nullish(),
});

type Reply = z.infer<typeof replySchema>;
type Account = Reply["accounts"][number];

interface Context {
  timeZone: string;
  today: Day;
}

/** A bank that knows only the day gives midnight or noon UTC, which no time zone may shift. */
function dayOf(unixSeconds: number, { timeZone }: Context): Day | null {
  const ms = unixSeconds * 1000;
  const day = dayIn(ms % (DAY_MS / 2) === 0 ? "UTC" : timeZone, new Date(ms));
  return ms > 0 && isPlausibleDay(day) ? day : null;
}

function readRow(raw: unknown, currency: string, context: Context): BankRow | null {
  const { data } = transactionSchema.safeParse(raw);
  if (!data) return null;
  const [posted, bought] = [dayOf(data.posted, context), dayOf(data.transacted_at, context)];
  return {
    externalId: data.id,
    date: bought ?? posted ?? context.today,
    otherDate: bought && posted !== bought ? posted : null,
    isUndated: !bought && !posted,
    isPending: data.pending || !posted,
    amountMinor: toMinor(data.amount, currency),
    currency,
    description: data.description || data.payee || data.memo,
    bankLabel: null,
    original: null,
    account: null,
  };
}

/** "Visa (4417)", "Checking ...0932". A bare year, as in "Holiday 2027", is no number. */
const NUMBER_IN_NAME = /(?:[(*•.…#x-]|ending(?: in)? |\s(?!(?:19|20)\d\d))(\d{4,})\)?$/i;

const keyOf = ({ org, conn_id, id }: Account) => JSON.stringify([org?.domain || org?.name || conn_id, id]);

function readAccount(account: Account, { connections }: Reply, context: Context): ListedAccount {
  const { name, org, currency } = account;
  const rows: BankRow[] = [];
  const skipped: SkippedRow[] = [];
  for (const [index, raw] of (currency ? (account.transactions ?? []) : []).entries()) {
    const row = currency && readRow(raw, currency, context);
    const reason = "It has no id, or its amount is no number.";
    if (row) rows.push(row);
    else skipped.push({ line: index + 1, reason, isUnreadable: true, text: JSON.stringify(raw) });
  }
  const connection = connections.find(({ conn_id }) => conn_id === account.conn_id);
  const number = NUMBER_IN_NAME.exec(name)?.[1];
  return {
    key: keyOf(account),
    name: cleanText(name.slice(0, LONGEST_NAME)) || "Account",
    institution: cleanText((org?.name || connection?.name || org?.domain || "").slice(0, LONGEST_NAME)),
    label: number ? accountName(number) : null,
    currency,
    asOf: dayOf(account["balance-date"], context),
    rows,
    skipped,
  };
}

/** Advice to the developer, which the bridge lists among the errors. */
const RANGE_ADVICE = /exceeds recommended range/i;

function readComplaints({ accounts, errors, errlist }: Reply): Complaint[] {
  const complaints = errlist?.length
    ? errlist.map(({ msg, conn_id, account_id }) => ({
        text: msg,
        accountKeys: accounts
          .filter((account) =>
            account_id ? account.id === account_id : conn_id && account.conn_id === conn_id,
          )
          .map(keyOf),
      }))
    : (errors ?? []).map((text) => ({ text, accountKeys: [] }));
  return complaints
    .filter(({ text }) => !RANGE_ADVICE.test(text))
    .map((complaint) => ({ ...complaint, text: complaint.text || "It reported an error, and no cause." }))
    .slice(0, MAX_COMPLAINTS);
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return null;
  }
}

/** Reads the reply to `GET /accounts`. */
export function readSimpleFin(body: string, context: Context): Listing {
  const { data: reply } = replySchema.safeParse(parseJson(body));
  if (!reply) throw new AppError("unavailable", "SimpleFIN sent a reply that could not be read.");
  return {
    accounts: reply.accounts.map((account) => readAccount(account, reply, context)),
    complaints: readComplaints(reply),
  };
}

/** The address in a setup token, which may have been wrapped over lines on its way. */
export function readSetupToken(token: string): URL {
  const url = URL.parse(Buffer.from(token.replace(/\s/g, ""), "base64").toString().trim());
  if (!url)
    throw new AppError("invalid", "That is not a SimpleFIN setup token. Copy all of it, and paste it again.");
  return url;
}
