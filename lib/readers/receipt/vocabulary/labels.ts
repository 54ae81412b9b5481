/** What the rows of a receipt are called. */

import { exactly, opening, phrases } from "@/lib/base/word-list";
import { spellingsOf } from "@/lib/catalog/payment-services";

/** The whole order, said so that it cannot be a part of it. */
export const GRAND_TOTAL = phrases(`
  (grand|order|invoice|purchase|booking|trip|final|new|updated|revised|overall|transaction|receipt) total
  total (cost|price|amount|charges?|fare|fee|order|sale|purchase|value|bill|for this (order|transaction))( (and|&|plus) taxes( (and|&) (fees|charges))?)?
  (ticket|order|invoice|transaction|purchase|donation|bill|final) amount
  gesamt-?(betrag|summe|preis|brutto|kosten), rechnungs(betrag|summe), end(betrag|summe|preis), bestellsumme
  (montant|prix) total, total (ttc|général|de (la|votre) commande), montant (ttc|de (la|votre) (commande|facture))
  (importe|precio|monto|valor|importo|prezzo) totale?, total (del|do|da) (pedido|encomenda|compra)
  totale (ordine|complessivo|documento|fattura), totaal(bedrag|prijs), factuurbedrag, eindtotaal
  total(belopp|summa|beløp|beløb|pris|sum), kokonais(summa|hinta), loppusumma
  łączna (kwota|wartość|cena), (wartość|kwota|suma) zamówienia, celková (cena|částka)
  総合計, 注文合計, 合計金額, 総額, 総計, ご?請求(金)?額, お?支払い?(金額|合計|総額), 領収金額, ご?利用金額
  (총 )?결제 ?금액, végösszeg, genel toplam, total (pembayaran|bayar), 实付款?, 訂單總額
  (guide|all-in|final) (price|cost), net (amount )?(payable|paid), total(e)? (generale?|geral|a pagar), gesamtwert, tổng (cộng|tiền|thanh toán), σύνολο
`);

export const TOTAL = phrases(`
  total, totals, gesamt, summe, insgesamt, totale, totaal, totalt, summa, sum, i alt, yhteensä
  razem, suma, łącznie, celkem, összesen, toplam, итого?, всего, всього, jumlah, kokku, ukupno, skupaj, spolu, totalul, 合计, 總計, 合計, 합계, 总计
`);

export const ESTIMATED = phrases(
  "estimated?, est, approx*, provisional, guide, voraussichtlich*, vorläufig*, estimée?, estimad[oa], stimato",
);

export const PAID = phrases(`
  paid, charged, billed, total payments?, payment (amount|total|received), amount (pledged|donated|received|debited|of payment)
  bezahlt, gezahlt*, zahlbetrag, payé, réglé, débité, pagado, pagaste, cobrado, pagato, addebitato, valor pago, total pago
  betaald, betalt, betalat, maksettu, zapłacono, kwota (płatności|transakcji)
`);

export const DUE = phrases(`
  (amount|total|balance|payment) (due|payable|owed), to pay, due (today|now), payable, zu zahlen*, fälliger betrag
  à (payer|régler), a pagar, da pagare, te betalen, att betala, å betale, at betale, maksettava*, do zapłaty, k úhradě
`);

export const AMOUNT = exactly(`
  amount, [a-z-]+ amount, payment, price, cost, charge, fare, (monthly|annual|subscription|plan|ticket) (price|cost|charge|fee)
  betrag, preis, montant, prix, importe, monto, precio, importo, prezzo, valor, bedrag, prijs, belopp, beløp, beløb
  pris, kwota, cena, 金額, 料金
`);

export const REFUNDED = phrases(`
  refund, refunded, (amount|total) credited, credit (total|issued), total credit, *erstattung*, erstattet, gutschrift*, rembours*
  reembols*, rimbors*, terugbeta*, återbeta*, refusjon, refunder*, kwota zwrotu, zwrot, 返金
`);

export const SUBTOTAL = phrases(`
  ^(merchandise|items|products|produits|productos)$, sub[- ]?totale?, (items?|products?|merchandise|goods|basket|cart|net) total, (basket|cart|goods) value, total (items?|products?|goods|net)
  total (before|excl*|ex|without), zwischensumme, teilsumme, warenwert, *netto*, gesamt* (ohne|exkl*)
  summe (ohne|exkl*|artikel), sous[- ]total, total (ht|hors|des articles|produits), montant ht, base imponible
  total (sin|sem), totale (parziale|articoli|prodotti|iva esclusa), imponibile, subtotaal, totaal (excl*|artikelen)
  delsumma, delsum, mellemsum, välisumma, (totalt|summa) (exkl*|ekskl*|varor), wartość produktów, suma częściowa
  小計, 商品合計, 商品代金, 商品金額, 税抜
  net sales
`);

/** Starts the aside in "Total including VAT", which would make the row look like a tax. */
export const INCLUDING = phrases(`
  inc, incl, including, includes, included, inclusive, inkl, inklusive, inclusief, (with|after) (tax*|vat|discounts?)
  brutto, davon, enthalten*, dont, (tva|iva|tasse|impuestos) inclu*, con iva, com iva, varav, herav, heraf, sis, w tym, z vat, 税込, 内税, うち
`);

export const TAX = phrases(`
  tax, taxes, vat, gst, hst, pst, qst, cgst, sgst, igst, duty, duties, mwst, ust, *steuer, tva, tps, tvq, iva
  impuestos?, impostos?, imposte, tasse, btw, moms, mva, alv, podatek, dph, 消費税, 税額
  ppn, kdv, áfa, ндс, пдв, 부가세
`);

export const FEE = phrases(`
  shipping, delivery, postage, handling, freight, p&p, s&h, fees?, surcharges?, tips?, gratuity, service charge
  tolls?, rounding, round[- ]?up, (bag|pack(ag)?ing|convenience|booking) charges?, versand*, *versand, liefer(ung|kosten)
  *gebühr*, porto, trinkgeld, pfand, livraison, frais, pourboire, expédition, envío, gastos, propina, comisión
  tarifa de servicio, spedizione, spese, consegna, commission*, mancia, frete, portes, entrega, taxa, verzend*
  bezorg*, *kosten, frakt*, fragt, leverans, levering, *avgift, gebyr, toimitus*, opakowanie, dostaw*, wysyłk*, przesyłk*
  prowizja, opłata (serwisowa|za), napiwek, doprava, доставка, чаевые, 배송비, 运费, 送料, 配送料, 手数料
  pack and deliver, ongkos kirim, ongkir, biaya, kargo, szállítás*, poštovné, livrare, gorjeta
`);

export const DISCOUNT = phrases(`
  discounts?, coupons?, promo, promotions?, promotional, savings?, saved, you save, deduction, rabatt*, nachlass
  gespart, sie sparen, du sparst, ersparnis, remise, réductions?, économi*, descuento, ahorr*, cupón, sconto, risparmi*, desconto, cupom
  korting, alennus, rabat, zniżka, sleva, 割引, 値引, クーポン
`);

/** Pays part of the total without reaching the bank. */
export const STORED_VALUE = phrases(`
  e?-?gift ?(card|certificate|voucher)s?, (store|account|wallet) (credit|balance|funds), vouchers?, (shop|shopping|merchandise) (card|credit), (points|rewards?) (applied|used|redeemed)
  *gutschein*, guthaben, carte cadeau, tarjeta regalo, buono, cadeau(kaart|bon), presentkort, gavekort, ギフト券, ポイント利用
`);

export const PAYMENT_METHOD = phrases(`
  visa, master ?card, amex, american express, discover, maestro, diners, jcb, (credit|debit|bank) ?card, card ending
  ending (in|with), ${spellingsOf("wallet")}, ${spellingsOf("lender")}, cash, upi, payment method
  (paid|payment) (with|by|via|using), charged to, kreditkarte, lastschrift, carte (bancaire|bleue), cb, tarjeta
  carta di credito, cartão, pix, ideal, bancontact, ${spellingsOf("personal")}, blik, karta, クレジットカード
`);

/** Figures that are neither an item nor a part of this purchase's sum. */
export const ASIDE = phrases(`
  points, miles, rewards?, cash ?back, earn*, balance, limit, change, tendered, deposit, remaining, outstanding
  previous*, original, last (bill|payment|month), next, was, rrp, msrp, (list|regular|retail) price, per[ -](night|person|passenger|travell?er|guest|ticket|adult)
  (exchange|conversion) rate, cancellation, total (#|number|quantity|qty|weight|distance|time), year to date, ytd
  hold(?! (bag|lugg)), (pre-?)?authori[sz]ation amount, wallet amount, spend, total spent on, orders over, punkte, uvp, saldo, solde, *kapital, capital, puntos, punti, punten, poäng, ポイント
  available credit, credit (available|line), temporary hold
`);

/** A sentence that names what was paid. The amount follows it directly. */
export const PAID_SENTENCE = phrases(`
  you('ve| have)?( just| successfully)? (paid( …)?|sent|spent|donated|made a), (using|used) your …card…for, (we|we've|we have|been|were|was) (charged|billed|debited)( …)?
  (payment|total|charge|purchase|donation|contribution|gift|transaction|amount|order|bill|invoice|refund) (of|for|is|was|amounting to|totall?ing)
  (total|bill|invoice) …(is|comes to), (refunded|credited)( you)?, in (der )?höhe von, (zahlung|*betrag|rechnung) (von|über)
  received your, sie haben, beträgt, (paiement|montant|total|remboursement|facture) de, vous avez payé, s'élève à
  (pago|importe|compra|pagamento|valor|reembolso) (de|por), has pagado, (pagamento|importo|rimborso) di, hai pagato
  (betaling|bedrag) van, (betalning|betaling|belopp) på, (na kwotę|w wysokości|w kwocie)
  *summe von, we('ve| have)? (successfully )?processed your, (been|was) (used|charged) for, charged the following
  (grateful|thanks?( you)?) for your, (donation|payment|order) …was
  a credit from …for, (store|merchandise) credit (of|for), we('ve| have)? (taken|collected), we('ve| have)? applied your, (open|invoice) amount of
  den betrag von
`);

/** The same, when the amount comes first: "$20.00 was charged". */
export const PAID_AFTERWARDS = opening(`
  (has been|was|is|will be) (successfully )?(charged|paid|billed|debited|refunded|credited|processed), paid, refunded, is on its way back
  (payment|transaction|purchase|charge|donation|gift) (to|at|with), an …(gesendet|gezahlt), (zurück)?erstattet, abgebucht, bezahlt
  (auto ?pay|automatic|monthly|card) payment, wurden? …(bezahlt|abgebucht|belastet|erstattet), (a|ont) été (débité|prélevé|remboursé)*, spent (on|at|using)
`);

export const CONDITIONAL = phrases(`
  if, saved, savings, outstanding, available, unless, (more|less|greater) than, exceed*, up to, may, next, per, when you, falls, wenn, bis zu, si vous, jusqu'à, hasta, fino a
`);

/** A remark that stands between a label and its figure. */
export const LABEL_NOTE = opening(`
  inc, incl, includ*, inkl*, based on, calculated, estimated for, (all )?(taxes|prices) includ*, [0-9]+ items?
`);
