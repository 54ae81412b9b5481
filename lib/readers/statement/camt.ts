import type { Day } from "@/lib/base/dates";
import { currencyOf, minorOf, parseAmount, withSignOf } from "./amounts";
import { parseDateCell } from "./dates";
import { checkRowCount } from "./limits";
import { cutOff, walkMarkup } from "./markup";
import { isSamePerson, joinLabels } from "./own-account";
import { type Claim, statedPeriod } from "./period";
import { type BankRow, NO_DATE_YET, type ReadContext, type Statement } from "./statement";
import { accountName, cleanText, joinDistinct, payeeAndNote } from "./text";

/** An entry's values by their path below it. An amount's currency is at its path plus "@". */
type Entry = Map<string, string>;

const ENDING = /<\/(?:\w+:)?BkToCstmr\w+>/i;
const ACCOUNT_ID = /\/(?:stmt|rpt|ntfctn)\/acct\/id\/(?:iban|othr\/id)$/;
const PERIOD = /\/(?:stmt|rpt)\/frtodt\/(fr|to)dttm$/;
const HOLDER = /\/acct\/ownr\/nm$/;
const DETAILS = "ntrydtls/txdtls";
const REMITTANCE = `${DETAILS}/rmtinf/ustrd`;
const INSTRUCTED_AMOUNT = `${DETAILS}/amtdtls/instdamt/amt`;

const dayOf = (text = "") => parseDateCell(text.slice(0, 10))?.["year-first"] ?? null;

function contentsOf(text: string) {
  const entries: Entry[] = [];
  const claims: Claim[] = [];
  let account = "";
  let holder: string | undefined;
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
      if (name === "stmt" || name === "rpt") checkRowCount(claims.push({}));
      if (name === "rtrinf") keep(path, "yes");
      if (attributes.Ccy) keep(path, attributes.Ccy, "@");
    },
    text(raw, path) {
      const value = cleanText(raw);
      if (!value) return;
      if (path.includes("ntry")) return keep(path, value);
      const [where, claim = {}] = [path.join("/"), claims.at(-1)];
      const end = PERIOD.exec(where)?.[1];
      if (end) claim[end === "fr" ? "from" : "until"] = dayOf(value);
      if (ACCOUNT_ID.test(where)) [account, claim.account] = [value, value];
      if (HOLDER.test(where)) holder ??= value;
    },
  });
  return { entries, claims, holder };
}

const dayAt = (entry: Entry, name: string) => dayOf(entry.get(`${name}/dt`) ?? entry.get(`${name}/dttm`));

function moneyAt(entry: Entry, path: string, fallbackCurrency: string) {
  const currency = currencyOf(entry.get(`${path}@`) ?? "") ?? fallbackCurrency;
  const amount = parseAmount(entry.get(path) ?? "");
  const size = amount && minorOf(amount, currency);
  // A reversal's indicator already gives the way that the money moved.
  const sign = entry.get("cdtdbtind") === "DBIT" ? -1 : 1;
  return size === null ? null : { minor: withSignOf(sign, size), currency };
}

function partyOf(entry: Entry, side: string): string | undefined {
  const party = `${DETAILS}/rltdpties/${side}`;
  return entry.get(`${party}/nm`) ?? entry.get(`${party}/pty/nm`);
}

/** The party that the money went to or came from stays in it, since stored rows are found again by this text. */
function describe(entry: Entry): string {
  const name = partyOf(entry, entry.get("cdtdbtind") === "DBIT" ? "cdtr" : "dbtr");
  const note = entry.get(`${DETAILS}/addtltxinf`) ?? entry.get("addtlntryinf");
  const asBooked = joinDistinct([name, entry.get(REMITTANCE) ?? (name ? undefined : note)]);
  return joinDistinct([payeeOf(entry), asBooked]);
}

/** A card payment names the bank that settles it, and the shop as the ultimate party. A return keeps the parties of what it undoes. */
function payeeOf(entry: Entry): string | undefined {
  const isReturn = entry.has(`${DETAILS}/rtrinf`) || entry.get("rvslind") === "true";
  const side = (entry.get("cdtdbtind") === "DBIT") === isReturn ? "dbtr" : "cdtr";
  return partyOf(entry, `ultmt${side}`) ?? partyOf(entry, side);
}

function labelOf(entry: Entry): string | null {
  const isToSelf = isSamePerson(partyOf(entry, "cdtr"), partyOf(entry, "dbtr"));
  return joinLabels([entry.get("addtlntryinf")], isToSelf);
}

const statusOf = (entry: Entry) => entry.get("sts") ?? entry.get("sts/cd");

const isPending = (entry: Entry) => statusOf(entry) === "PDNG";
const dateOf = (entry: Entry) => dayAt(entry, "bookgdt") ?? dayAt(entry, "valdt");

function toRow(entry: Entry, fallbackCurrency: string, latest: Day | null): BankRow | null {
  const money = moneyAt(entry, "amt", fallbackCurrency);
  const date = dateOf(entry) ?? (isPending(entry) ? latest : null);
  if (!money || !date || !["DBIT", "CRDT"].includes(entry.get("cdtdbtind") ?? "")) return null;
  const instructed = moneyAt(entry, INSTRUCTED_AMOUNT, money.currency);
  return {
    date,
    otherDate: dayAt(entry, "valdt"),
    amountMinor: money.minor,
    currency: money.currency,
    ...(!currencyOf(entry.get("amt@") ?? "") && { isCurrencyAssumed: true }),
    description: describe(entry),
    ...payeeAndNote(payeeOf(entry), entry.get(REMITTANCE)),
    bankLabel: labelOf(entry),
    isPending: isPending(entry),
    ...(!dateOf(entry) && { isUndated: true }),
    original: instructed?.currency === money.currency ? null : instructed,
    account: accountName(entry.get("account") ?? ""),
  };
}

const UNREADABLE = "Its date, amount or direction (CdtDbtInd) is missing or unreadable.";

function whyNotBooked(entry: Entry): string | null {
  if (statusOf(entry) === "FUTR") return "It is planned for a later day, and not booked yet.";
  return statusOf(entry) === "INFO" ? "It is a notice, not a booking." : null;
}

/** Reads ISO 20022 statements: CAMT.053, and .052 and .054, which share its entries. A batch is one row. */
export function readCamt(text: string, context: ReadContext): Statement {
  if (!ENDING.test(text)) throw cutOff();
  const { entries, claims, holder } = contentsOf(text);
  const days = entries.flatMap((entry) => (whyNotBooked(entry) ? [] : (dateOf(entry) ?? [])));
  const latest = days.sort().at(-1) ?? claims.at(-1)?.until ?? null;
  const statement: Statement = { layout: "camt", holder, rows: [], skipped: [] };
  for (const [index, entry] of entries.entries()) {
    const [line, row, reason] = [index + 1, toRow(entry, context.currency, latest), whyNotBooked(entry)];
    if (reason) statement.skipped.push({ line, reason });
    else if (row) statement.rows.push(row);
    else if (isPending(entry) && !latest) statement.skipped.push({ line, reason: NO_DATE_YET });
    else {
      const text = joinDistinct([entry.get("bookgdt/dt"), describe(entry), entry.get("amt")], ", ");
      statement.skipped.push({ line, reason: UNREADABLE, isUnreadable: true, text });
    }
  }
  return { ...statement, period: statedPeriod(claims, statement.rows) };
}
