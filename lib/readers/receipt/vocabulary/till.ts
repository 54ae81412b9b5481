/** What tills print. A recogniser drops spaces, so these lists are matched inside a line's bare letters. */
import { anyOf } from "@/lib/base/word-list";

const within = (list: string) => new RegExp(anyOf(list));

export const TILL_TOTAL = within(`
  to[tfli]a[li], ^.?otal, ^tot$, ^tota$, ^tl$, su[mn][mn]e, gesamt, zuzahlen, zahlbetrag, endbetrag, rechnungsbetrag, ^(balance|bal)$, (amount|balance|amt|bal)(due|payable)
  topay, ^nett?(amount|amt)?(rm)?$, totaal, tebetalen, apayer, apagar, attbetala, ^summa, ^suma, razem, celkem, yhteensa, ^ialt, toplam, jumlah, 合计, 合計, 总计, 應付, 应付, 实付
`);

/** A total of something else. */
export const OTHER_TOTAL = within(`
  sav(ing|ed), discount, ^disc, rabatt, gespart, ersparnis, coupon, points, punkte, rewards?, total(no|number|items?|qty|quantity|units?|articles?|deposit|bottle|tender|supplies)
  (items?|qty)total, itemcount, itemssold, previous, remaining, yeartodate, suggest
`);

export const TILL_SUBTOTAL = within(
  "s[uo][bh][a-z]?to?t, ^subtl, zwischensu, zwsu, soustotal, netto, totalht, total…(ex[ck]l|before), imponib, netsales, taxable, 小计, 小計",
);

export const TILL_TAX = within(
  "tax(?!i), ^vat, vat$, [gh]st(?!ore), ^[pq]st, mwst, ^ust, steuer, tva, ^iva, btw, moms, ^tp[sq], ^tvq",
);
export const WITH_TAX = within("in[ck]l, inc(gst|vat|tax), with(gst|vat|tax), after, brutto, ttc");
export const TILL_TIP = within("^tip(?![a-z]{3}), tipamount, gratuity, trinkgeld, pourboire, propina");
export const TILL_FEE = within(
  "round(ing)?(adj[a-z]*)?(rm)?$, rounding, rundung, servicech, svcch, surcharge",
);
export const CHANGE = within(
  "(?<!ex|inter)chan[gq]e, r[uo]e?ckge[li]d, zur[uo]e?ck, wechselgeld, rendu, cambio, ^resto, ^troco, wisselgeld, ^terug, ^baki, 找零",
);

export const TILL_CASH = within(
  "cash(?!ier|back|er|app|bill|sale|reward|r|ie|out|carry), ^bar(geld|zahlung|euro?)?$, (gegeben|geg|zahlung|zahlart)bar, especes, efectivo, contant, dinheiro, ^tunai, 现金",
);
export const TILL_CARD = within(`
  visa, master, amex, americanexpress, ^discover, maestro, debit, credit, ^card, card(payment|sale|tend)?$, contactless, interac, eftpos, ^ec(cash|karte|$)
  karte(?!nnr), girocard, lastschrift, ^cb, cartebancaire, tarjeta, ^pin(nen)?$, applepay, googlepay, paypal
`);
export const TILL_CREDIT = within("giftcard, giftcert, storecredit, geschenkkarte");
export const TILL_PAID = within(
  "^(amount|amt|betrag|montant|importe|purchase|sale|payment|paid|amountpaid|paidamount)(usd|cad|eur|euro|gbp|rm)?$",
);
export const TENDERED = within("tender, gegeben, ^geg, received");

export const TILL_REFUND = within(
  "^(total)?refund(total|amount|due|receipt|ed)?$, ^return(total|receipt|transaction)$, ^(ruckgabe|retoure)beleg$, ^erstattung(sbetrag)?$",
);

/** Said of an item, on a line of its own. */
export const PRICE_NOTE = within(
  "(reg|regular|list|unit|orig|original|was)price, returnvalue, ^was$, ^reg$, einzelpreis",
);

export const RECEIPT_MARK = within(
  "receipt, invoice, thank, cashier, kasse, beleg, quittung, rechnung, danke?, merci, ticket, factu, gracias, grazie, customercopy",
);

/** Papers with sums on them that are no purchase. */
export const NO_PURCHASE = within(`
  (opening|beginning|closing|ending|statement)balance, statementperiod, minimumpayment, kontoauszug, (alter|neuer)kontostand
  (gross|net)pay(?!able), ^(cash|atm)?withdrawal$, ^quot(e|ation)$, ^estimate$, ^angebot$, ^(transaction)?declined$
`);

export const LATER_DATE = within(
  "expir, ^exp, valid, until, before, return, due, gultig, ^bis, offer, survey, enter, ends, thru, through, since",
);

/** Printed above or around a shop's name. */
export const NOT_THE_SHOP = within(`
  receipt, invoice, ^welcome$, willkommen$, thank, danke, copy, beleg, quittung, rechnung, ^tel, phone, ^fax, ^gst, ^vat, ^ust, ^uid, ^reg, ^cash(bill|sale|ier)
  add?ress?e?$, ^(bill|ship|sold)(ed)?to, ^attn, factur, factuur
  survey, feedback, chanceto, ^date, ^datum, ^order, ^table, ^server, ^store$, ^storem, ^open, ^sale, ^member, ^page, ^customer, ^duplicate, ^eur$, ^www, ^http
`);
