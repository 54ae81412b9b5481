import { currencyOf, minorOf, parseAmount, withSignOf } from "./amounts";
import { parseDateCell } from "./dates";
import { checkRowCount } from "./limits";
import { cutOff, walkMarkup } from "./markup";
import { isSamePerson, joinLabels } from "./own-account";
import type { BankRow, ReadContext, Statement } from "./statement";
import { accountName, cleanText, joinDistinct } from "./text";

/** An entry's values by their path below it. An amount's currency is at its path plus "@". */
type Entry = Map<string, string>;

const ENDING = /<\/(?:\w+:)?BkToCstmr\w+>/i;
const ACCOUNT_ID = /\/(?:stmt|rpt|ntfctn)\/acct\/id\/(?:iban|othr\/id)$/;
const DETAILS = "ntrydtls/txdtls";
const REMITTANCE = `${DETAILS}/rmtinf/ustrd`;
const INSTRUCTED_AMOUNT = `${DETAILS}/amtdtls/instdamt/amt`;

function entriesOf(text: string): Entry[] {
  const entries: Entry[] = [];
  let account = "";
  const keep = (path: readonly string[], value: string, suffix = "") => {
    const [entry, start] = [entries.at(-1), path.indexOf("ntry")];
    if (!entry || start < 0) return;
    const key = path.slice(start + 1).join("/") + suffix;
    const earlier = entry.get(key);
    if (!earlier) entry.set(key, value);
    else if (key === REMITTANCE) entry.set(key, cleanText(`${earlier} ${value}`));
  };
  walkMarkup(text, {
    open(name, attributes, path) {
      if (name === "ntry") checkRowCount(entries.push(new Map([["account", account]])));
      if (attributes.Ccy) keep(path, attributes.Ccy, "@");
    },
    text(raw, path) {
      const value = cleanText(raw);
      if (!value) return;
      if (path.includes("acct") && ACCOUNT_ID.test(path.join("/"))) account = value;
      keep(path, value);
    },
  });
  return entries;
}

function dayAt(entry: Entry, name: string) {
  const text = entry.get(`${name}/dt`) ?? entry.get(`${name}/dttm`) ?? "";
  return parseDateCell(text.slice(0, 10))?.["year-first"] ?? null;
}

function moneyAt(entry: Entry, path: string, fallbackCurrency: string) {
  const currency = currencyOf(entry.get(`${path}@`) ?? "") ?? fallbackCurrency;
  const amount = parseAmount(entry.get(path) ?? "");
  const size = amount && minorOf(amount, currency);
  // A reversal's indicator already gives the way that the money moved.
  const sign = entry.get("cdtdbtind") === "DBIT" ? -1 : 1;
  return size === null ? null : { minor: withSignOf(sign, size), currency };
}

function partyOf(entry: Entry, side: "cdtr" | "dbtr"): string | undefined {
  const party = `${DETAILS}/rltdpties/${side}`;
  return entry.get(`${party}/nm`) ?? entry.get(`${party}/pty/nm`);
}

function describe(entry: Entry): string {
  const name = partyOf(entry, entry.get("cdtdbtind") === "DBIT" ? "cdtr" : "dbtr");
  const note = entry.get(`${DETAILS}/addtltxinf`) ?? entry.get("addtlntryinf");
  return joinDistinct([name, entry.get(REMITTANCE) ?? (name ? undefined : note)]);
}

function labelOf(entry: Entry): string | null {
  const isToSelf = isSamePerson(partyOf(entry, "cdtr"), partyOf(entry, "dbtr"));
  return joinLabels([entry.get("addtlntryinf")], isToSelf);
}

const statusOf = (entry: Entry) => entry.get("sts") ?? entry.get("sts/cd");

function toRow(entry: Entry, fallbackCurrency: string): BankRow | null {
  const money = moneyAt(entry, "amt", fallbackCurrency);
  const date = dayAt(entry, "bookgdt") ?? dayAt(entry, "valdt");
  if (!money || !date || !["DBIT", "CRDT"].includes(entry.get("cdtdbtind") ?? "")) return null;
  const instructed = moneyAt(entry, INSTRUCTED_AMOUNT, money.currency);
  return {
    date,
    otherDate: dayAt(entry, "valdt"),
    amountMinor: money.minor,
    currency: money.currency,
    description: describe(entry),
    bankLabel: labelOf(entry),
    isPending: statusOf(entry) === "PDNG",
    original: instructed?.currency === money.currency ? null : instructed,
    account: accountName(entry.get("account") ?? ""),
  };
}

/** Reads ISO 20022 statements: CAMT.053, and .052 and .054, which share its entries. A batch is one row. */
export function readCamt(text: string, context: ReadContext): Statement {
  if (!ENDING.test(text)) throw cutOff();
  const statement: Statement = { layout: "camt", rows: [], skipped: [] };
  for (const [index, entry] of entriesOf(text).entries()) {
    const [line, row] = [index + 1, toRow(entry, context.currency)];
    const reason = "Its date, amount or direction (CdtDbtInd) is missing or unreadable.";
    if (statusOf(entry) === "INFO")
      statement.skipped.push({ line, reason: "It is a notice, not a booking." });
    else if (row) statement.rows.push(row);
    else statement.skipped.push({ line, reason, isUnreadable: true });
  }
  return statement;
}
