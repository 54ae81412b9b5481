import { groupBy } from "@/lib/base/collections";
import { simplify } from "@/lib/base/text";
import { currencyOf, foreignAmountIn, minorOf, parseAmount } from "./amounts";
import { parseDateCell } from "./dates";
import { checkRowCount } from "./limits";
import { cutOff, walkMarkup } from "./markup";
import { statedPeriod } from "./period";
import type { BankRow, ReadContext, SkippedRow, Statement } from "./statement";
import { accountName, asMerchantCode, cleanText, joinDistinct, payeeAndNote } from "./text";

/** A transaction's elements by name, over those of its statement. */
type Entry = Map<string, string>;

const ENTRY_TAGS = new Set(["stmttrn", "stmttrnp"]);
const STATEMENT_TAGS = new Set(["stmtrs", "ccstmtrs", "invstmtrs"]);
const STATEMENT_FIELDS = new Set(["curdef", "acctid", "dtstart", "dtend"]);
const ENDING = /<\/(?:OFX|BANKTRANLIST)>/gi;
const DEBIT_TYPES = new Set(["DEBIT", "POS", "FEE", "SRVCHG", "CHECK", "DIRECTDEBIT", "CASH"]);
/** OFX cuts NAME at this length, and banks carry on in MEMO. */
const NAME_LENGTH = 32;
const SAYS_NO_MERCHANT =
  /^(?:(?:pos|ach|visa|debit|credit|card|check|purchase|payment|withdrawal|deposit|transfer|point of sale|online|electronic|external|recurring|preauthorized|direct|interac|eftpos|\d+)(?: |$))*$/;

function contentsOf(text: string): { entries: Entry[]; statements: Entry[] } {
  const entries: Entry[] = [];
  const statements: Entry[] = [];
  let statement: Entry = new Map();
  let entry: Entry | null = null;
  walkMarkup(text, {
    open(name) {
      if (STATEMENT_TAGS.has(name)) {
        statement = new Map();
        checkRowCount(statements.push(statement));
      }
      if (name === "origcurrency") entry?.set(name, "yes");
      if (!ENTRY_TAGS.has(name)) return;
      entry = new Map([...statement, ["tag", name]]);
      checkRowCount(entries.push(entry));
    },
    text(raw, path) {
      const [name = "", value] = [path.at(-1), cleanText(raw)];
      const fields = entry ?? (STATEMENT_FIELDS.has(name) ? statement : null);
      if (value && !fields?.has(name)) fields?.set(name, value);
    },
    close(name) {
      if (ENTRY_TAGS.has(name)) entry = null;
    },
  });
  return { entries, statements };
}

function dayAt(entry: Entry, name: string) {
  const text = entry.get(name) ?? "";
  return (parseDateCell(text.slice(0, 8)) ?? parseDateCell(text.slice(0, 10)))?.["year-first"] ?? null;
}

function wordsOfEntry(entry: Entry): Pick<BankRow, "description" | "payee" | "note"> {
  const name = entry.get("extdname") ?? entry.get("name") ?? "";
  const memo = entry.get("memo") ?? "";
  const memoAdds =
    name.length >= NAME_LENGTH - 1 || memo.includes(name) || SAYS_NO_MERCHANT.test(simplify(name));
  if (memoAdds) return { description: joinDistinct([name, memo]) };
  return { description: name, ...(memo && payeeAndNote(name, memo)) };
}

function toRow(entry: Entry, fallbackCurrency: string): BankRow | null {
  // Under CURRENCY the amount is in that currency; under ORIGCURRENCY it has already been converted.
  const own = entry.has("origcurrency") ? undefined : entry.get("cursym");
  const stated = currencyOf(own ?? "") ?? currencyOf(entry.get("curdef") ?? "");
  const currency = stated ?? fallbackCurrency;
  const amount = parseAmount(entry.get("trnamt") ?? "");
  // The format has no thousands separator, so a lone comma is a decimal mark.
  const minor = amount && minorOf(amount, currency, amount.figure.includes(",") ? "comma" : "point");
  const purchased = dayAt(entry, "dtuser") ?? dayAt(entry, "dttran");
  const date = dayAt(entry, "dtposted") ?? purchased;
  if (minor === null || !date) return null;
  const merchantCode = asMerchantCode(entry.get("sic"));
  return {
    date,
    otherDate: purchased,
    amountMinor: minor,
    currency,
    ...(!stated && { isCurrencyAssumed: true }),
    ...wordsOfEntry(entry),
    ...(merchantCode && { merchantCode }),
    bankLabel: entry.get("trntype")?.toUpperCase() ?? null,
    isPending: entry.get("tag") === "stmttrnp",
    original: foreignAmountIn(`${entry.get("name")} ${entry.get("memo")}`, { minor, currency }),
    account: accountName(entry.get("acctid") ?? ""),
  };
}

/** The format makes money out negative, but some banks reverse the signs or leave them off. */
function mendSigns(rows: BankRow[]): BankRow[] {
  const debits = rows.filter((row) => row.bankLabel === "DEBIT" && row.amountMinor !== 0);
  if (debits.length === 0 || debits.some((row) => row.amountMinor < 0)) return rows;
  const negatives = rows.filter((row) => row.amountMinor < 0);
  if (negatives.some((row) => DEBIT_TYPES.has(row.bankLabel ?? ""))) return rows;
  return rows.map((row) => {
    if (negatives.length === 0 && !DEBIT_TYPES.has(row.bankLabel ?? "")) return row;
    const original = row.original && { ...row.original, minor: 0 - row.original.minor };
    return { ...row, amountMinor: 0 - row.amountMinor, original };
  });
}

const UNREADABLE = "Its date (DTPOSTED) or amount (TRNAMT) is missing or unreadable.";
const WITHDRAWALS = {
  voided: "The bank has since corrected or deleted it.",
  notice: "It only deletes another row.",
};
type Withdrawal = keyof typeof WITHDRAWALS;

const asWritten = (entry: Entry) =>
  joinDistinct(
    ["dtposted", "name", "memo", "trnamt"].map((name) => entry.get(name)),
    ", ",
  );

/** The entries that corrections take away. Some banks send CORRECTFITID with no action, and mean nothing by it. */
function withdrawnAmong(entries: Entry[]): Map<Entry, Withdrawal> {
  const idOf = (entry: Entry, name: string) => `${entry.get("acctid")} ${entry.get(name)}`;
  const byId = groupBy(entries, (entry) => idOf(entry, "fitid"));
  const withdrawn = new Map<Entry, Withdrawal>();
  for (const entry of entries.filter((fields) => fields.has("correctfitid"))) {
    const action = entry.get("correctaction")?.toUpperCase();
    if (action !== "DELETE" && action !== "REPLACE") continue;
    const target = byId.get(idOf(entry, "correctfitid"))?.find((other) => other !== entry);
    if (target) withdrawn.set(target, "voided");
    // Where the deleted row is in an earlier file, the notice's own date and amount are all that can find it.
    if (action === "DELETE") withdrawn.set(entry, target ? "notice" : "voided");
  }
  return withdrawn;
}

/** Reads OFX and QFX: version 1 is SGML whose values have no closing tags, version 2 is XML. */
export function readOfx(text: string, context: ReadContext): Statement {
  const lastEnding = [...text.matchAll(ENDING)].at(-1)?.index ?? -1;
  if (lastEnding < 0 || /<STMTTRN>/i.test(text.slice(lastEnding))) throw cutOff();

  const { entries, statements } = contentsOf(text);
  const withdrawn = withdrawnAmong(entries);
  const read: { row: BankRow; standing?: Withdrawal }[] = [];
  const skipped: SkippedRow[] = [];
  for (const [index, entry] of entries.entries()) {
    const [line, row, standing] = [index + 1, toRow(entry, context.currency), withdrawn.get(entry)];
    if (row) read.push({ row, standing });
    if (standing) skipped.push({ line, reason: WITHDRAWALS[standing] });
    else if (!row) skipped.push({ line, reason: UNREADABLE, isUnreadable: true, text: asWritten(entry) });
  }
  const signed = mendSigns(read.map(({ row }) => row));
  const rows = signed.filter((_, at) => !read[at]?.standing);
  const voided = signed.filter((_, at) => read[at]?.standing === "voided");
  const claims = statements.map((fields) => ({
    account: fields.get("acctid"),
    from: dayAt(fields, "dtstart"),
    until: dayAt(fields, "dtend"),
  }));
  return { layout: "ofx", rows, voided, skipped, period: statedPeriod(claims, rows) };
}
