// What banks call things, in lower case and without accents or punctuation.

import { phrases } from "@/lib/base/word-list";
import { spellingsOf } from "@/lib/catalog/payment-services";

export const CARD_PAYMENT =
  phrases(`(payment|pymt|pmt|autopay)( received)? thank( you|s)?, thank you for (your )?payment, directpay
  (credit card|credit crd|cr card|creditcard|crcard|cc)s? (bill |online |auto )?(payment|pymt|pmt|auto ?pay|e ?pay|repayment|bill)
  crcardpmt, ccpymt, storecrd, cardmember serv, card (srvc|services), barclaycard us
  payment to ([a-z]+ ){0,3}(card|crd) (ending|\\d{4})
  (payment|pmt|transfer) to ([a-z]+ ){0,2}(credit card|visa|mastercard)
  (pay ?off|paid off) (credit card|card|visa|mastercard|amex), kreditkartenabrechnung, kreditkarten abrechnung
  abrechnung kreditkarte, ausgleich kreditkarte, kartenabrechnung, releve carte, debit differe, paiement merci
  liquidacion (de )?(la )?tarjeta, pago (de )?(la )?tarjeta de credito, su pago gracias
  (pagamento|pagto|pgto) (de |da |do )?(fatura|cartao (de )?credito), card ([a-z]+ )?epay
  bank ([a-z]+ )?credit cards?, addebito carta di credito, estratto conto carta, incasso creditcard
  aflossing creditcard`);

export const CARD_ISSUER =
  phrases(`amex, american exp(ress)?, b card, chase, citi(?! bike), citicard, citibank, capital one, discover, barclaycard
  barclays, synchrony, syncb, synchb, comenity, apple ?card, gsbank, bk of amer, bank of america, bofa, wells fargo
  wf, us bank, usaa, mbna, newday, credit one, store card, storecard, paypal credit, diners club`);

export const PAYING = phrases(
  "e? ?payment, pymt, pmt, e ?pay, autopay, auto pay, bill ?pay, online pmt, ach, direct debit, d ?d",
);

/** A card is never the payee of a direct debit, except for its own bill. */
export const A_CARD = phrases("credit ?card, mastercard, visa");
export const DIRECT_DEBIT = phrases("direct debit, d ?d, standing order");

/** An issuer is paid for these too, and they are spending. */
export const NOT_A_CARD_BILL =
  phrases(`mortgage, mtg, loans?, ln, (auto)?finance, lease, lending, heloc, auto(?! (pay|payment|pymt|pmt|debit)), carpay, car fin*, dealer, student
  insurance, ins, p c, travel, fee, interest, atm`);

/** As money in, on a card's own statement. */
export const PAYMENT_RECEIVED =
  phrases(`payment, pymt, pmt, autopay, zahlung, zahlungseingang, paiement, pago, pagamento, betaling, inbetalning
  innbetaling`);

export const OWN_ACCOUNT =
  phrases(`(to|from) ([a-z]+ ){0,2}(savings?|sav|checking|chequing|chk|brokerage|pot|vault|pocket|isa|ira|own account)
  internal transfer, keep the change, round ?ups?(?= transfer| to|$| \\d), =savings?
  savings (deposit|account|contribution), (ira|401k|hsa) contribution, top ?up by, exchanged? (to|from)
  (sold|bought) [a-z]{3} (to|from) [a-z]{3}, cash ?out, balance transfer
  (opening|starting|beginning|previous) balance, balance adjustment, saldo anterior, vanguard
  fidelity(?! (national|life)), fid bkg, schwab, robinhood, e ?trade, wealthfront, betterment, acorns, coinbase
  trade republic, degiro, treasury ?direct, trading ?212, scalable capital, interactive brokers, freetrade, moneybox
  etoro, flatex, avanza, nordnet, wealthsimple, ns i, ^revolut(?= \\d{4}|$)
  to (revolut|n26|monzo|starling|wise|bunq)(?! user), (to|from) (my ?self|self|my account), own account
  self transfer, eigenuebertrag, eigenubertrag, sparen, sparbuch, ruecklagen?, rucklagen?, extra konto, depotkonto
  vers (mon )?compte, (^|transferencia |para )ahorros?, cuenta propia, conto deposito, risparmi, mesma titularidade
  sparande, egen overforing, oszczednosci, umbuchung, uebertrag, ubertrag, kontoubertrag, tagesgeld(konto)?
  sparkonto, sparplan, sparrate, eigenes konto, (virement|vir) interne, livret, epargne(?! retraite)
  compte a compte, compte courant, traspaso, cuenta (de )?ahorros?, entre cuentas, giroconto, poupanca, aplicacao
  resgate, entre contas, spaarrekening, eigen rekening, oma tilisiirto, egen konto, opsparing, sparekonto
  przelew wlasny`);

/** In a descriptor these mean a transfer, unless it goes on to name a bill or a shop. */
export const TRANSFER =
  phrases(`transfers?, xfer, trnsfr, tfr, trf, ueberweisung, uberweisung, virement, vir, transferencia, bonifico, overboeking
  overschrijving, overforing, overforsel, siirto, przelew`);

/** With a word for a transfer, this names an account, whatever it is kept for: "Transfer to Travel Fund". */
export const TO_AN_ACCOUNT = phrases(
  "to ([a-z]+ ){0,3}(savings?|checking|chequing|money market|fund|brokerage)",
);

/** Where bills are paid by transfer, the word for one is only a way to pay. */
export const BILL_PAYING_TRANSFER = phrases(
  "ueberweisung, uberweisung, virement, vir, transferencia, bonifico, overschrijving, przelew",
);

/** With one of these, the name is an account's or a pot's. */
export const NOT_A_PERSON =
  phrases(`bank, banking, credit, union, account, acct, card, joint, shared, personal, business, main, external, linked
  wallet, cash, money, fund, goal, space, jar, holidays?, vacation, emergency, rainy, bills, budget, reserve
  invest*, stocks, crypto, pension, share, loan, my, our, usd, eur, gbp, chf, pln, ron, aud, savers?, yield, deposit
  everyday, online, current, spending, access, line, market, cd, dda, konto, compte, cuenta, conto, rekening`);

/** What is left of a transfer's text when it names no payee. */
export const NO_PAYEE =
  /^(?:on ?line|internet|emis|permanent|instantane|inst|enviada|emitida|realizada|x+)?$/;

/** Labels that a bank keeps for moves between accounts. "Outgoing transfer" is only a way to pay. */
export const TRANSFER_LABEL =
  /^(?:transfers?|xfer|acct xfer|top ?up|exchange|pot transfer|savings|(?:standard|instant) transfer|transfer (?:to|from) .*)$/;

export const PAYING_SOMEONE =
  phrases(`invoice, rechnung, facture, factura, fattura, factuur, faktura, airport, shuttle, transfer station, zelle
  e ?transfer, etrnsfr, pix, swish, bizum, fee, beitrag, [a-z]{2,12}beitrag, cotisation, cuota, gmbh, ltd, llc, inc
  sarl, srl, bv`);

export const WALLET_FUNDING =
  phrases(`bank deposit to pp account, general (credit )?card (deposit|withdrawal), (general|user initiated) withdrawal
  general currency conversion, currency conversion, add funds from, general authorization, (general )?account hold
  payment (hold|release), void of authorization, bankgutschrift auf paypal konto
  allgemeine gutschrift auf kreditkarte, wahrungsumrechnung, virement bancaire sur le compte paypal
  bankstorting naar pp rekening`);

export const PAYPAL_LABEL =
  phrases(`express checkout, pre ?approved payment, website payment, ebay auction payment, paypal express zahlung
  zahlung im einzugsverfahren`);

export const INCOME =
  phrases(`payroll, salary, salaries, wages?, paycheck, direct dep(osit)?, dir dep, directdep, income, pension, dividends?
  interest, payout, earnings, (driver|dasher|courier|shopper) pay, treas, tax ?ref(und)?, *taxrfd, irs, hmrc, unemployment, ssa
  expensify, gehalt, lohn, bezuege, rente, zinsen
  kindergeld, finanzamt, salaire, interets, nomina, salario, sueldo, stipendio, proventos, rendimento, salaris, loon
  lon, lonn, palkka, wynagrodzenie`);

/** Paid into a bank account this is income. On a card it lowers the bill. */
export const REWARD = phrases("reimbursement, cash ?back, rewards?, redemption");

export const CLAIM = phrases("claims?, clm");

export const STATEMENT_CREDIT = phrases(
  `(statement|stmt) (credit|crdt|cr), redemption credit, (amex|merchant|card) offer, (airline|travel) fee reimbursement
  (points|miles) (redeemed|redemption)
  (travel|dining|airline( fee)?|hotel|resort|streaming|entertainment|rideshare|cash rewards?) credit(?= \\d|$)`,
);

/** As in "Annual travel credit". Banks also end a row's text with the word to say only that money came in. */
export const NAMED_CREDIT =
  /(?<!\b(?:ach|giro|direct|counter|bank|branch|teller|cash|check|cheque|wire|misc|miscellaneous|automated|electronic|preauthorized|tax|universal|eft|sepa|bacs|neft|imps|upi|rtp|payment|transfer)) credit(?: \d+(?: year| yr)?)?$/;

/** The fields and schemes of a bank transfer. A card's refund never comes by one. */
export const BY_BANK_TRANSFER = phrases(
  "des, indn, co id, orig co name, ppd, ccd, ctx, ach, edi, eft, bacs, bgc, fps, fpi, sepa, neft, direct credit",
);

/** A shop's till does not sign with these, but its payroll does. */
export const HEAD_OFFICE = phrases("corp, corporation, assocs?, associates, holdings?, hq, hr");

/** Money in by one of these is from a person, even one whom the user has paid before. */
export const FROM_A_PERSON = phrases(`${spellingsOf("personal")}, pix, e ?transfer, faster payment`);

export const DEPOSIT = phrases("deposit, dep, ach credit, ppd, bank giro credit, bgc, deposito, einzahlung");

export const REFUND =
  phrases(`refunds?, refunded, rfnd, return, returned, unpaid, reversal, reversed, chargeback, credit voucher
  merchandise credit, (credit|cr) adj(ustment)?, (dispute|provisional|courtesy) credit, (ruck|rueck)?erstattung
  retoure, storno, remboursement, avoir, devolucion, reembolso, estorno, devolucao, rimborso, terugbetaling, retour
  aterbetalning, retur, palautus, zwrot`);

export const RETURNED_TRANSFER = phrases(
  "transfer (reversal|reversed|returned), (returned|reversed) transfer",
);

export const CASH =
  phrases(`atm, cash withdrawal, cash advance, cash machine, bargeld(auszahlung)?, geldautomat, retrait, cajero, reintegro
  prelievo, saque, geldopname, uttag`);

export const FOREIGN_FEE = phrases(
  "(foreign|intl|international|non sterling|fx|cross border) ([a-z]+ ){0,2}fee, auslandseinsatzentgelt, iof",
);

export const BANK_FEE =
  phrases(`(overdraft|late|late payment|annual|annual membership|monthly|maintenance|service|account|atm|wire|transfer|nsf|plan|advance) fee
  service charge, srvchg, kontofuhrung, kontofuehrung, entgelt, frais bancaires, cotisation carte, comision
  tarifa bancaria, palvelumaksu`);

export const INTEREST = phrases("interest charged?, purchase interest, finance charge, sollzinsen, agios");

/** Enough to take an unexplained debit for the other leg of a transfer. */
export const BANKING = phrases(
  "bank, banking, credit union, cards?, crd, payment, pymt, pmt, ach, bill ?pay, acct, account, standing order",
);
