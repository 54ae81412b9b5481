import { simplify } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { currencyOf } from "../amounts";

// What column headings mean, in the languages that banks write them in.

const DATE =
  phrases(`date, dates, *datum*, dt, data, fecha, dato, *dato, day, when, tag, dia, datetime, timestamp,
  *date, paiva*, *paiva, pvm, kuupaev, tarih*, tanggal, ngay, дата, ημερομηνια, ημ νια, תאריך, 日付, 日期, 年月日, 利用日,
  取引日, 取扱日, 일자, 일시, 거래일, 时间, 時間, =created, created on, created at, finished on, =posted, posted on, =time,
  =buchung, buchungstag, umsatztag, *foringsdag, *foringsdagen, transaktionsdag, valutadag, =bokfort, =wertstellung, =wert,
  erteknap, f valor, f operacion, f operativa, =abschluss, =completed, =settled, =booked, dateop, dateval, =zauctovano,
  =geboekt op`);

const MONEY =
  phrases(`amount, amounts, amt, *amount, *betrag, montant, importe, importo, *bedrag, *belopp*, *belop*,
  *belob*, belob, maara, summa, suma, sum, somme, kwota, castka, objem, osszeg*, tutar*, valor, monto, montante,
  iznos, znesek, сумма, сума, ποσο, סכום, jumlah, 金額, 入出金, 金额, 금액, =umsatz, umsatz in, =value, transaction value,
  =cost, =price, =total, =gross, =net, =brutto, =netto, =brut, =bruto, =cantidad, =upphaed, =preis, =prix, =precio`);

const OUT = `debit*, debet*, debito*, withdrawal*, withdrawn, paid out, money out, funds out, outflow*, outgoing*,
  =out, amount out, spent, spend, expense*, =charge, =charges, soll, belastung*, =lastschrift, lastschrift in, ausgang,
  ausgaben, =af, addebit*, uscite, dare, cargo, cargos, debe, retiro*, retrait*, saida*, uttag, ut fra konto, =ut,
  haevet, obciazenia, wydatki, terheles, borc, расход, списание, חובה, 出金, 引出, 支出, 支払金額, 支払い金額, 払戻, 출금, =dr`;
const IN = `credit*, kredit, kreditas, deposit*, paid in, money in, funds in, inflow*, incoming, =in, amount in, received, income,
  haben, gutschrift*, eingang, einnahmen, =bij, accredit*, entrate, avere, abono*, haber, ingreso*, depot*, entrada*,
  insattning*, inn pa konto, =inn, indsat, uznania, wplywy, jovairas, alacak, приход, зачисление, זכות, 入金, 預入,
  預り, 預かり, 收入, 存入, 入出金, 입금, =cr, lodgement*`;
const [OUT_TERMS, IN_TERMS] = [phrases(OUT), phrases(IN)];

const NEVER_USED =
  phrases(`due, rate, *kurs, koers, taux, tax, vat, tip, limit, iban, bic, swift, blz, id, mandat*,
  glaeubiger*, glaubiger*, creditor, address, adresse, city, zip, country, phone, email, url, emoji, cashback, points,
  rewards, ursprungsbetrag, auslagenersatz, period, statement date, billing date, sort code, credit card, debit card,
  card no, card number, quantity, split amount, 支払総額, 支払月, 当月`);

const FOREIGN =
  phrases(`original*, foreign, local, orig, fremd*, ursprung*, oorspr*, origine, exchange out, exchange in,
  =currency amount, transaction currency amount, valutabelop*, utl, instructed, 現地, 海外`);

const CURRENCY =
  phrases(`currency, ccy, curr, *wahrung, *waehrung, devise, divisa, moneda, moeda, =valuta, munt*,
  waluta, mena, valiuta, *devizanem*, valuutta, валюта, monn, 通貨, 币种`);

const ROLE_TERMS = {
  balance:
    phrases(`balance, bal, *saldo*, solde, sold, kontostand, egyenleg, zustatek, bakiye, остаток, залишок,
    υπολοιπο, יתרה, 残高, 余额, 餘額, 잔액, =disponible, running total`),
  fee: phrases("fee, fees, gebuhr, gebuhren, frais, commission, comision, комиссия, 手数料"),
  direction: phrases("d c, c d, dc, cd, s h, af bij, in out, direction, indicator, sign, sens, 收 支, 収支"),
  status: phrases(
    "status, =state, statut, etat, estado, stato, =info, cleared, pending, статус, 状态, 狀態, ステータス, 상태",
  ),
  cardholder: phrases("card member, cardmember, cardholder, card holder, purchased by, member name, 利用者"),
  accountName: phrases("=account, =wallet, account name, =kontoname, =nom du compte, =accountlabel"),
  accountNumber:
    phrases(`account, *konto, kontonummer, rekening, compte, cuenta, conta, conto, tilinumero, accountnum,
    szamla*, rachunku, uctu`),
  payer:
    phrases(`=from, payer, =sender, sender name, =zahlungspflichtige r, =auftraggeber, avsandare, avsender, afsender,
    source name, maksaja`),
  label:
    phrases(`type, typ, tipo, tipus*, *type, category, categor*, kategori*, subcategory, class, =buchungstext,
    =vorgang, umsatzart, umsatztyp, transaktionstyp, mutatiesoort, =tapahtuma, tapahtumalaji, категория, 区分, 分类`),
  payee:
    phrases(`payee, merchant, vendor, store, shop, =name, =to, =who, =where, counterparty, counter party, recipient,
    beneficiar*, partner*, receiver, target name, other party, *empfanger*, *empfaenger*, auftraggeber*, beguenstigter,
    begunstigter, zahlungsbeteiligter, handler, naam, tegenpartij, tegenrekeninghouder, saaja*, mottagare, mottaker, modtager, =namn,
    =navn, =nom, =nome, =nombre, comercio, estabelecimento, odbiorca, kontrahent*, gavejas, sanemejs, 取引先, получатель, 店名, 利用先, 交易对方, 가맹점`),
  description: phrases(`desc, descr*, narrative, narration, particulars, =details, transaction details,
    original statement, detail de, =action, transaction remarks, =transaction, =transactions, =title, =item, =what, =text, =tekst, *beschreibung, verwendungszweck,
    avisierungstext, umsatztext, libelle*, =label, intitule, concepto, detalle*, historico, lancamento, causale,
    =operazione, omschrijving*, beskriv*, rubrik, specifikation, forklaring, =transaktion, opis, tytul, detalii, paaiskinimai, selgitus, popis, aciklama,
    keterangan, описание, назначение, опис, περιγραφη, תיאור, 摘要, 内容, 商品, 说明, 적요, 내용`),
  memo: phrases(`memo, note, notes, reference, remarks, comment*, message, purpose, mededeling*, meddelande, viesti,
    selitys, kozlemeny, communication, dettagli, observaciones, movimiento, payment reference, メモ, 備考, 备注`),
};

export type Role =
  | keyof typeof ROLE_TERMS
  | "date"
  | "amount"
  | "debit"
  | "credit"
  | "currency"
  | "foreignAmount"
  | "foreignCurrency"
  | "unused";

const MAX_HEADING_LENGTH = 80;
const TEXT_ROLES = Object.keys(ROLE_TERMS).filter(
  (role): role is keyof typeof ROLE_TERMS => role in ROLE_TERMS,
);
const NAMES_A_KIND = phrases(
  "type, code, indicator, flag, status, description, name, no, number, ref, 内容, 区分, 先",
);
/** "CAD$" */
const SIGN_AFTER_CODE = /(?<=^[A-Z]{3}) ?\$$/;
const BESIDE_FEES = phrases("after, before, incl*, excl*, net of");
const ACCOUNT_CURRENCY = phrases("account currency, in account, billing, billed, native, card currency");

/** The currency in a heading such as "Amount (EUR)" or "Betrag in €". */
export function currencyInHeading(heading: string): string | null {
  const candidates = heading.match(
    /\b[A-Z]{3}\b|(?<=\()[a-z]{3}(?=\))|\beuro[as]?\b|\bEURO[AS]?\b|\bEuros?\b|R\$|[€£₹円]/g,
  );
  return candidates?.map(currencyOf).find(Boolean) ?? null;
}

function moneyRole(words: string): Role | null {
  const [isOut, isIn, isMoney] = [OUT_TERMS.test(words), IN_TERMS.test(words), MONEY.test(words)];
  const isForeign = FOREIGN.test(words);
  if (isForeign && (isMoney || words.startsWith("exchange"))) return "foreignAmount";
  if (!isMoney && CURRENCY.test(words)) return isForeign ? "foreignCurrency" : "currency";
  if (NAMES_A_KIND.test(words)) return isOut && isIn ? "direction" : null;
  if (isOut && isIn) return isMoney ? "amount" : "direction";
  if (isOut) return "debit";
  // "Amount in EUR" is not money in.
  if (isIn && !(isMoney && /\bamount in\b/.test(words) && words !== "amount in")) return "credit";
  return isMoney ? "amount" : null;
}

/** "BookingDate" is two words. */
const headingWords = (heading: string) => simplify(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));

/** Cheaper than `roleOf`, for looking through every row of a file. */
export const mayHeadDates = (cell: string): boolean =>
  cell.length <= MAX_HEADING_LENGTH && DATE.test(headingWords(cell));

/** What a column's heading says that it holds. Its values have the last word. */
export function roleOf(heading: string): Role | null {
  if (heading === "" || heading.length > MAX_HEADING_LENGTH) return null;
  const currency = currencyInHeading(heading);
  const full = headingWords(heading);
  const words = currency ? full.replace(/ (?:[a-z]{3}|euro[as]?|r|円)$/, "") : full;
  if (currency && words === "amount in" && !heading.includes("(")) return "amount";
  if (NEVER_USED.test(words)) return "unused";
  if (DATE.test(words)) return "date";
  if (ROLE_TERMS.balance.test(words)) return CURRENCY.test(words) ? "unused" : "balance";
  if (ROLE_TERMS.fee.test(words) && !BESIDE_FEES.test(words)) return "fee";
  const role = moneyRole(words) ?? TEXT_ROLES.find((name) => ROLE_TERMS[name].test(words));
  return role ?? (currencyOf(heading.replace(SIGN_AFTER_CODE, "")) ? "amount" : null);
}

const VALUE_DATE = phrases(
  "value*, valor, valuta*, valeur, wert*, arvo*, rente*, interest, erteknap, dateval, effective, waluty",
);
const BOOKING_DATE =
  phrases(`post*, book*, buchung*, bokf*, bogf*, boek*, kirjaus*, comptab*, contab*, ksiegowania, clear*, complet*,
  settle*, finished, process*, zauct*`);
const PURCHASE_DATE =
  phrases(`trans*, txn, purchase, started, created, beleg*, operation, operacion, operazione, operacji, achat,
  compra, kauf*, kop*, umsatz*, dateop, 利用日`);

export const isValueDate = (heading: string): boolean => dateRank(heading) === 0;
export const isBookingDate = (heading: string): boolean => dateRank(heading) === 1;

/** Higher for the date nearer to the purchase. A plain "Date" comes between the booking and the purchase. */
export function dateRank(heading: string): number {
  const words = simplify(heading);
  if (VALUE_DATE.test(words)) return 0;
  if (BOOKING_DATE.test(words)) return 1;
  return PURCHASE_DATE.test(words) ? 3 : 2;
}

const BILLED = phrases("buchungsbetrag, abrechnungsbetrag, gross, brutto, brut, bruto, платежа");

/** Higher for the heading that more surely names what the account was charged. */
export function amountRank(heading: string): number {
  const words = simplify(heading);
  if (ACCOUNT_CURRENCY.test(words) || BILLED.test(words)) return 3;
  if (currencyInHeading(heading)) return 2;
  return words.includes(" ") || /^(?:net|netto|price|value)$/.test(words) ? 0 : 1;
}
