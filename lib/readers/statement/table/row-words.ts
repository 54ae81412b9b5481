import { simplify } from "@/lib/base/text";
import { exactly, opening, phrases } from "@/lib/base/word-list";
import type { GridRow } from "./grid";

// What the cells of a row can say about it.

export const says = ({ cells }: GridRow, words: RegExp): boolean =>
  cells.some((cell) => cell && words.test(simplify(cell)));

/** Whole values of a column that gives each row's direction. */
export const MEANS_OUT =
  exactly(`d, dr, db, deb, debit, debits, dbit, debet, debito, af, s, soll, out, outflow, outgoing,
  expense, expenses, withdrawal, money out, paid out, ausgabe, belastung, cargo, gasto, saida, uscita, addebito, depense,
  kiadas, terheles, расход, 支出, 出金, 출금`);
export const MEANS_IN =
  exactly(`c, cr, k, cred, credit, credits, crdt, kredit, credito, bij, h, haben, in, inflow, incoming,
  income, deposit, money in, paid in, einnahme, gutschrift, abono, ingreso, entrada, entrata, accredito, recette, bevetel,
  jovairas, приход, 收入, 収入, 入金, 입금`);

export const MEANS_NEITHER =
  exactly(`neutral, neither, none, other, n a, internal, internal transfer, transfer, conversion, exchange, not counted
  neutre, neutro, umbuchung, 不计收支, 不計收支, 中性交易, 其他, 振替, 이체, перевод`);

/** Checked before MONEY_OUT, so that "purchase refund" is money in. */
export const MONEY_IN =
  phrases(`payment thank*, payment received, thank you for your payment, pymt thank*, thankyou,
  payments and credits, autopay payment, payment by direct debit,
  refund*, =return, =returns, reversal, reimburse*, cashback, cash back reward,
  (statement|fee) credit, payroll, salary, paycheck, paycheque, wages, direct dep*, dir dep, =deposit, mobile deposit, ach deposit,
  cash deposit, check deposit, interest earned, interest paid, dividend, =income, =credit, ach credit, bank credit,
  credit transfer, transfer from, received from, payment from, topup, gehalt, lohn, gutschrift, erstattung, salaire,
  zahlung erhalten, ihre zahlung, enregistre merci, gracias por su pago, bedankt voor uw betaling,
  remboursement, virement recu, paiement merci, nomina, devolucion, recibida, salario, recebid*, estorno, stipendio,
  rimborso, salaris, =lon, palkka, innbetaling, inbetalning, wynagrodzenie, зарплата, 給与, 返金`);

/** No word for a direct debit: on a card, that is how the bill is paid. */
export const MONEY_OUT = phrases(`purchase, =sale, =debit, debit card, debit transfer, ach debit, pos,
  card payment to, =card payment, atm, withdrawal, fee, interest charge*, transfer to, kartenzahlung, achat,
  retrait, compra, pago en, acquisto, prelievo, betaalautomaat, incasso, kop, kortkop, varekjop, zakup, покупка`);

/** Things and places that people pay for. Weaker than MONEY_OUT: a refund names its shop too. */
export const SHOPPING =
  phrases(`coffee, cafe, caffe, espresso, latte, tea, bakery, restaurant*, dining, lunch, dinner,
  breakfast, pizza*, burger*, sushi, taco*, grill, diner, deli, bar, pub, food*, grocer*, supermarket*, market, mart,
  store, stores, shop, shopping, merchandise, pharmacy, hardware, books, bookstore, gas, gasoline, fuel, petrol, parking,
  taxi, transit, airline*, airways, hotel*, travel, cinema, entertainment, gym, fitness, subscription, utilities, electric,
  insurance, rent, clothing, shoes, eating, sq, tst, supermercado*, mercado, padaria, farmacia, boulangerie, supermarkt`);

/** Headings of an amount column that lists what things cost. */
export const COST_HEADING = phrases("cost, price, charge, preis, prix, precio, 利用金額");

export const PENDING =
  phrases(`pending, authori*, processing, on hold, =hold, reserved, vorgemerkt, offen, en attente,
  pendiente, pendente, in attesa, non contabilizzato, in behandeling, reservert, reserverat, reserveret, reservation,
  prel, preliminar*, varaus, blokada`);

/** What banks write for a hold, before the shop's name or in its place. */
export const NAMES_A_HOLD =
  opening(`pending, temp(orary)? (auth*|hold), =(card |pre ?)?authori[sz]ation( hold)?, =(card |temporary |debit )?hold, =reserved( amount)?
  =(card )?reservation, skyddat belopp, reserverat belopp, prel, preliminart? kortkop, reservert belop, reserveret belob
  =reservasjon, katevaraus, =varaus, vormerkung, vorgemerkt*, =reservierung, =reservering, =blokada( srodkow| kartowa)?
  =blokace, =retencion, operacion pendiente, (operation|paiement) en (attente|cours), =preautorizzazione`);

/** In a wallet. On a card's statement, a closed or unpaid charge is one that was or will be billed. */
export const NEVER_PAID =
  phrases(`closed, unpaid, not paid, awaiting payment, waiting for payment, abandoned, timed out, 关闭, 關閉, 等待付款, 待付款
  待支付, 未支付, 未付款, 失败, 失敗, 已撤销, 取消, キャンセル, 취소, 실패`);

export const REFUNDED = phrases("退款, 返金, 환불, возврат*");

/** Said of a hold that was let go, but also of a charge that another row pays back. */
export const TAKEN_BACK = exactly("reversed, (hold )?released, dropped");

export const NEVER_HAPPENED =
  phrases(`declined, denied, failed, rejected, reverted, cancelled, canceled, void, voided,
  expired, removed, abgelehnt, storniert, annule*, refuse*, rechazad*, cancelad*, annullat*, 交易关闭,
  unsuccessful, fehlgeschlagen, abgebrochen, echoue*, fallid*, recusad*, rifiutat*, geannuleerd, geweigerd, mislukt,
  anulowan*, odrzucon*, dibatalkan, gagal, отменен*, отклонен*`);

export const BALANCE_LINE =
  phrases(`opening balance, closing balance, beginning balance, starting balance, ending balance,
  previous balance, initial balance, final balance, balance forward, brought forward, carried forward, balance b f,
  balance c f, balance as of, balance as at, =balance, =saldo, =s a l d o, =solde, anfangssaldo, endsaldo, =kontostand,
  alter kontostand, neuer kontostand, tagessaldo, saldo anterior, saldo inicial, saldo final, saldo do dia, saldo dia, saldo iniziale,
  saldo finale, saldo contabile, ancien solde, nouveau solde, solde au, solde initial, solde final, beginsaldo, eindsaldo,
  ingaende saldo, utgaende saldo, saldo poczatkowe, saldo koncowe, algsaldo, loppsaldo, =turnover, =kaive, 繰越,
  likutis pradziai, likutis pabaigai, =apyvarta, sakuma atlikums, beigu atlikums, =apgrozijums, sold initial, sold final,
  sold anterior, rulaj zi, rulaj total, pocatecni zustatek, konecny zustatek, nyito egyenleg, zaro egyenleg, alkusaldo, loppusaldo,
  inngaende saldo, startsaldo, slutsaldo, saldo awal, saldo akhir, =devir, входящий остаток, исходящий остаток, =обороты,
  daily balance, ending daily balance, =daily total, =total balance, total debits, total credits, =transaction total`);

export const TOTAL_LINE = phrases(
  "total*, subtotal*, sum, summe, gesamt*, totaal, summa, suma, razem, итого, 合計, 合计",
);

/** In a title row. */
export const NAMES_ACCOUNT = phrases(
  "iban, account, *konto, kontonummer, compte, cuenta, conta, conto, tilinumero, rekening",
);

/** Words that only an American bank prints. */
export const AMERICAN = phrases(
  "ach, zelle, venmo, ppd id, web id, checkcard, authorized on, check or slip, routing",
);

/** Words of English-speaking countries that put the day first. */
export const COMMONWEALTH =
  phrases(`sort code, paid out, paid in, standing order, faster payment*, bsb, eftpos, bpay, osko,
  payid, upi, neft, imps, narration, chq, iban, sepa`);

export const ENGLISH_HEADING =
  phrases(`date, amount, description, debit, credit, balance, payee, name, memo, time,
  created, merchant, day, when, total, cost, price, details`);

export const FRENCH_HEADING = phrases("montant, libelle*, solde, valeur, comptab*");
