import { exactly, opening, phrases } from "@/lib/base/word-list";

// What printed statements call their parts. All of these are for simplified text.

export const NAMES_STATEMENT =
  phrases(`statement, account summary, account activity, transaction history, *auszug, *kartenabrechnung, umsatzubersicht
  releve, extrait de compte, extracto, estado de cuenta, resumen de cuenta, extrato, fatura do cartao, estratto conto
  *afschrift, *utdrag, *udtog, *utskrift, tiliote, wyciag, vypis, ekstre*, выписка, 明細, 对账单`);

export const NAMES_BILL = phrases(
  "invoice, receipt, folio, order confirmation, your bill, rechnung, quittung, facture, factura, fattura, factuur, faktura",
);

/** A utility's or a hotel's bill may call itself a statement, and carry a balance forward. */
export const ONLY_ON_A_BILL = phrases(
  "kwh, meter read*, service address, supply address, data usage, guest name, room (no|number), patient name, tenant",
);

export const NAMES_BANK = phrases(
  "*bank*, banc*, *sparkasse, banque, credit union, building society, iban, sort code, bsb, checking, chequing, savings, current account",
);

/** Only where the balance is a debt. */
export const NAMES_CARD =
  phrases(`minimum (payment|amount|repayment|due), payment due, (credit|charge) card (account )?statement, available credit
  credit (limit|line), kreditkartenabrechnung, verfugungsrahmen, mindestbetrag, paiement minimum, limite de credito?
  pago minimo, pagamento minimo, fatura, bestedingslimiet, kreditgrans`);

/** In a title. Such an account may have a credit line too, and its statement may advertise a card. */
export const NAMES_DEPOSIT_ACCOUNT =
  phrases(`checking, chequing, savings (account|statement), (current|everyday|transaction) account, girokonto, sparkonto
  tagesgeld*, compte (courant|cheques?), livret, cuenta (corriente|de ahorros?), conta corrente, conto corrente
  betaalrekening, spaarrekening`);

export const OPENING_BALANCE =
  opening(`(your )?(opening|beginning|starting|start|previous|prior|initial|old|last)( statement| account| month s| monthly| total)? balance
  balance (from|on|of) (your )?(last|previous) statement, balance at (the )?(start|beginning)( of period)?, previous total
  alter (kontostand|saldo), anfangs(saldo|bestand), saldo (der )?(vormonat|letzte* abrechnung), ancien solde
  solde (precedent|initial|anterieur|d ouverture), saldo (anterior|inicial|iniziale|precedente|poczatkowe|awal)
  (total da )?fatura anterior, (begin|start|alku)saldo, (vorig|oud|ingaende|inngaende|foregaende) saldo
  pocatecni zustatek, входящий остаток`);

export const CLOSING_BALANCE =
  opening(`(your )?(closing|ending|end|new|final)( statement| account)? balance( total)?, statement balance
  balance at (the )?end( of period)?, neuer (kontostand|saldo), end(saldo|bestand), schlusssaldo, nouveau solde
  solde (final|de cloture), saldo (final|finale|actual|atual|nuevo|koncowe|akhir), nuevo saldo, nuovo saldo
  (eind|slut|loppu)saldo, (nieuw|utgaende|nytt) saldo, konecny zustatek, исходящий остаток`);

/** At some moment that only its date or its place tells. */
export const SOME_BALANCE =
  opening(`(account |current |outstanding |total )?balance( (brought |carried )?forward| [bc] f| due| outstanding)?
  (brought|carried) forward, [bc] f, kontostand, saldo, solde, ubertrag, report, a reporter, suma y sigue, riporto`);

/** What may follow the name of a balance. With any other word it is a shop, such as New Balance Outlet. */
export const AFTER_BALANCE = exactly(
  "as, of, at, on, per, am, vom, zum, um, uhr, au, al, a, em, en, el, op, den, in, from, to, next, previous, last, page, statement, seite, auf, von, auszug, nr, crediteur, debiteur",
);

export const OVERDRAWN = phrases("debiteur, overdrawn");

export const SOME_TOTAL = opening(
  "(sub ?|grand |umsatz)?total*, sum, summe, zwischensumme, gesamt*, totaal, summa, suma, razem, amount (due|payable), итого, 合計, 合计",
);

/** Charges that some cards list only in the summary. */
export const SUMMARY_CHARGE = exactly(
  "(total )?(interest|fees?)( charged| charges?)?( for this period)?, finance charges?, sollzinsen, interets, intereses, juros",
);

export const SECTION_IN =
  phrases(`credits, deposits, additions, refunds, returns, money in, paid in, incoming, receipts, payments received
  gutschriften, eingange, abonos, ingresos, depositos, creditos, depots, accrediti, entrate, entradas, bijschrijvingen`);

export const SECTION_OUT =
  phrases(`purchases?, charges, debits, withdrawals, subtractions, deductions, fees, interest charged, cash advances, checks
  cheques, money out, paid out, outgoing, belastungen, ausgange, cargos, compras, retiros, debitos, achats, retraits
  addebiti, uscite, saidas, afschrijvingen`);

/** Money in on a card, and money out on any other account. */
export const SECTION_PAYMENTS = phrases("payments?, zahlungen, paiements, pagos, pagamentos, pagamenti");

export const SECTION_OF_ALL = phrases(
  "transactions?, activity, umsatze, operations, movimientos, lancamentos",
);

/** Their lines have dates and amounts, but are not among the period's transactions. */
export const SECTION_ASIDE = phrases(
  "daily (ending |ledger )?balances?, pending, scheduled, upcoming, year to date, vorgemerkte*, proximas faturas",
);
