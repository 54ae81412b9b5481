/** How a mail says what it is. */
import { exactly, opening, phrases } from "@/lib/base/word-list";

export const FAILED_PAYMENT = phrases(`
  (payment|charge|transaction|card|renewal) …(failed|declined|unsuccessful|didn't go through|did not go through)
  (failed|declined|unsuccessful) (payment|charge|transaction), (couldn't|could not|unable to|can't|weren't able to) (process|charge|collect|renew)
  (problem|issue|trouble) (with|processing) your …(payment|card), update your payment, past due, overdue, payment reminder
  (tried|attempted) to (bill|charge) …but, (couldn't|could not|unable to) (bill|take (your )?payment)
  zahlung …(fehlgeschlagen|abgelehnt), zahlungserinnerung, mahnung, paiement …(refusé|échoué), échec (du|de) (paiement|prélèvement)
  pago …(rechazado|fallido), pagamento …(rifiutato|non riuscito|recusado), betaling …mislukt, betalningen misslyckades
  płatność …(odrzucona|nie powiodła), 決済(に失敗|できません|エラー)
`);

export const NOT_YET_CHARGED = phrases(`
  upcoming (payment|charge|renewal|delivery|order|invoice|bill|subscription|trip|stay|flight), renewal (reminder|notice), reminder
  (will|is (about|set|due|scheduled) to|going to) (auto-?|automatically |be )?renew*, renews (soon|in|tomorrow), your …(plan|subscription|membership) renews on, (renewal|delivery|payment|autopay|order) is coming up
  (trial|subscription|membership|card|domain|plan) …(ends|is ending|expires|is expiring|will (end|expire))
  (updating|raising|changing) (our|your) prices?, prices? (is|are|will be) (increasing|changing|going up), (up|due) for renewal, renewal (documents|offer|quote), you won$
  price (change|increase|update)s?, (payment|autopay) …(is|has been) scheduled, payment is due (soon|tomorrow)
  (your|a) (quote|estimate|quotation)$, (quote|estimate|quotation) (#|no|for|from|is|[0-9]+), pro ?forma, (requests?|requested) (money|a payment), (money|payment) request
  *erinnerung, bevorstehende* (reise|fahrt|flug|aufenthalt|zahlung), verlängert sich, läuft …ab, kostenvoranschlag, rappel, sera renouvelé, votre devis, recordatorio, se renovará
  presupuesto, promemoria, si rinnoverà, preventivo, lembrete, herinnering, påminnelse, przypomn*, 更新予定
  your next …(order|delivery|box|shipment|payment) (will|is|ships), (order|box) (ships|will ship) soon, (payment|instal?lment) is due in, will be placed on, (will you|please) (chip in|pitch in), suggested (donation|gift)
  you (just )?backed, will be (billed|charged) automatically, will (be automatically|automatically be) (billed|charged), ^on …will be (billed|charged)
  ^on …we('ll| will) (charge|bill), ^we('ll| will) (charge|bill) your …on, (free )?trial (has )?(started|begins|begun)
`);

/** As a subject this is a reminder. A ticket's receipt mentions it too. */
export const CHECK_IN = phrases(
  "(time to|online) check[- ]?in, check[- ]?in (now|for your|is (now )?open), boarding pass",
);

/** What a journey's price is made of. */
export const FARE = phrases(`
  (air)?fares?, flights?, passengers?, travell?ers?, adults?, flugpreis, reisende*, tarifa?, passagers?, pasajeros?, passegger*, vols?, vuelos?
`);

export const ABANDONED_CART = phrases(`
  (in|to) your (shopping )?(cart|basket|bag|wish ?list), your (cart|basket|bag) (is|misses), (left|forg[eo]t) (something|about)
  we('ve)? saved your, (return|proceed|continue) to (checkout|(your )?(cart|basket|bag))
  (complete|finish) your (order|purchase|booking|checkout), (order|purchase|booking) is (almost|nearly|not yet) (complete|done), holding (these|them|your items), still (thinking|interested), back in stock, price drop
  warenkorb, (votre|ton) panier, (tu|su) (carrito|cesta), carrello, carrinho, winkel(wagen|mand)*, varukorg*, handlekurv*, koszyk*, カートに
`);

/** A cart, an offer, a quote and a report add prices up too. */
export const UNPAID_SUMS = phrases(`
  check ?out now, (go|back) to checkout, ^check ?out$, total value, valid (for [0-9]+ days|until), review and approve, (accept|approve) (this |the )?(quote|estimate)
  (claim|redeem|activate) (my|your|this) (offer|discount|deal), offer (is )?(valid|ends|expires)
  (spending|weekly|monthly|daily|sales) (report|digest|recap), portfolio, (gross|net) pay
`);

/** Money has changed hands, whatever is said about the next time. */
export const AMOUNT_PAID = opening("(amount|total) (paid|charged), paid, you paid");

export const MONEY_IN = phrases(`
  you('ve| have)? (received|got) (a payment|money|a transfer|an? …order), you('ve| have)? received [$£€], (sent|paid) you ([$£€]|money|a payment), paid you
  you('ve| have)? (made a sale|sold), item …sold, new (order|sale) from, new (sale|customer order), you('ve| have)? received the following order, payout, you('ve| have)? been paid, payslip, direct deposit
  deposit (received|to your|confirmation), your earnings, dividend, zahlung* von …erhalten, sie haben …(geld|eine zahlung) erhalten, geldeingang
  vous avez reçu un (paiement|virement), (has|ha) recibido un (pago|ingreso), depósito, hai ricevuto un pagamento, você recebeu, 入金がありました
  (automatically|been|funds) deposited, credited (to|in|into) your (a/c|bank account|(savings|checking|current) account), you('ve| have)? earned …cash ?back
  added cash ?back, cash ?back …(added|confirmed|tracked|pending), sent you an? …(e-?gift|gift ?card|voucher), (new|received an?) (booking|reservation|donation) (from|for your)
  your (first |[a-z]+ )?sale of, (ha|te) (enviado|envió|transfirió) dinero, (pix|transferência) recebid[oa], virement reçu, hat (ihnen|dir) …gesendet, otrzymałeś (wpłatę|płatność|przelew)
  you('ve| have)? received an? (new |online )+payment, (client|customer|buyer) …(has )?paid, you (just )?got paid
  you('ve| have)? just received a payment, (bought|purchased) your (item|listing), time to ship, ^gross sales
  you('ve| have)?( just)? (sent|issued) (an?|the|your) (new )?invoice, invoice (that )?you (sent|issued), (viewed|opened) your invoice
  ^remittance advice
`);

export const BANKING = phrases(`
  (card|account|bank|monthly|e-?) ?statement …(ready|available), your …statement is, statement balance, minimum (payment|amount due)
  credit card (payment|bill), payment to your …card, (available|low|account|daily) balance (alert|is|summary), (credit|daily|spending) limit
  (your|a|wire|bank) transfer …(sent|complete*|received|scheduled|on its way), you('ve| have)? (transferred|withdrew), withdrawal (confirm*|of|request)
  (trade|order) (executed|filled), trade confirmation, (weekly|monthly) (summary|report|recap), your [a-z]+ activity, kontoauszug, kreditkartenabrechnung, relevé de compte
  pago de tarjeta, estado de cuenta, transferencia, traspaso, límite, estratto conto, fatura do cartão, rekeningafschrift, wyciąg
  payment (of [$£€][0-9.]+ )?(has )?posted, posted to your (card )?account, your deposit of, (added|add) (funds|money) to your, (atm|cash) (withdrawal|deposit), (money|e-?)[ -]?transfer, (order|trade) …(been|was) (executed|filled)
  (loan|mortgage) payment, your (market|limit) order, überweisung (ausgeführt|erhalten), votre virement, bonifico (eseguito|ricevuto)
  paying (off )?your …(card|loan) balance
`);

/** A bank's alert that a card was used, which goes on to mention limits and balances. */
export const CARD_SPEND = phrases(`
  (card|tarjeta) …(been|was) (used|charged), (purchase|transaction|charge) …(was|been) (made|charged|approved|placed or charged|authori[sz]ed)
  (was|been|made) a (large |new |card )?purchase, purchase (approved|alert|notification), (card|debit) transaction, spent (on|using|with) your
  (been|was|is) debited, (compra|consumo) (por|aprobada|aprovada|con (tu|su) tarjeta|no (seu )?cartão), (realizaste|realizado) una compra
  kartenzahlung, kartenumsatz, paiement par carte de, カード(ご)?利用のお知らせ, ご利用のお知らせ
`);

/** A statement that asks to be paid is a bill, unless it is a card's. */
export const STATEMENT = phrases("statement");
export const CARD_ACCOUNT = phrases(
  "minimum (payment|amount|due), statement balance, credit (card|limit|line), available credit, apr, loan, mortgage",
);

export const ACCOUNT_NOTICE = phrases(`
  (verify|confirm) your (e-?mail|account|identity), password, (verification|security|login|one-time) code, new (sign-in|login)
  (rate|review) your, (leave|write) a review, how (was|did|is|are) (your|we|you), your (feedback|opinion), survey
  return (request*|label|started|confirmation|instructions), (refund|cancellation) request*, refund …(denied|declined), (started|requested) a return
  (subscription|membership|plan) …(cancell?ed|has ended), (subscription|membership) cancellation, passwort, bewerte*, mot de passe, votre avis
  contraseña, tu opinión, recensione, wachtwoord, oceń, パスワード
  outbid, (your|a) (bid|counter-?offer), (watched|saved) (item|search), (e-?gift|gift) ?card balance
  your …(savings|recap|year in review) (this|for|in), you saved …(this|last) (month|year), order history, (terms|privacy policy) …(updat|chang)*
  budgets? …exceeded, (bill|usage|charges|spend) so far, usage (alert|warning), tracked (flight|price)s?
`);

export const REFUND = phrases(`
  (your|a|partial|full) refund (of|for|from|on|has|was|is), (your|partial) refund$, refund (issued|processed|confirm*|notification|receipt|complete*|initiated|approved|sent|on its way)
  refunded, (issued|processed|sent)( you)? (a|your) (partial |full )?refund, credit (note|memo), money back is, processed your return, way back to your …(card|account|payment)
  (ihre|deine) (rück)?(erstattung|gutschrift|rückzahlung), erstattet, (votre|ton) remboursement, remboursée?, remboursement (de|effectué|confirmé)
  (tu|su|seu) reembolso, reembolsad[oa], reembolso (de|emitido|procesado), tuo rimborso, rimborsato, (je|uw) terugbetaling, terugbetaald, teruggestort
  din återbetalning, återbetalat, refundert, zwrot (środków|pieniędzy|płatności), zwróciliśmy, 返金(が完了|のお知らせ|手続き|しました|いたしました|の確認|処理)
  we('ve| have)? credited, (your )?return (is|was|has been) (complete*|processed), (been|was) (reversed|credited back), reversal of
  (received|have) a (new )?credit (from|on your), credit (has )?posted
  (put|credited|sent|returned) …back (on|onto|to) your (card|account|visa|mastercard|amex|paypal|original), recrédité*
  erstatten wir, wir erstatten, (rücksendung|retoure) …(erhalten|bearbeitet|angekommen|eingegangen), (bekommst|erhältst|erhalten) …zurück, (received|got) your return, (reçu|traité) votre (colis )?retour, recibido tu devolución
`);

/** A rental ends with these words too, so alone they prove no refund. */
export const RETURN_DONE = phrases("(^|(?<=: ))return (complete*|processed), =(total|amount) credited:?");

/** In a subject the bare word is enough. */
export const REFUND_SUBJECT = phrases(`
  refund, *erstattung, gutschrift, rückzahlung, remboursement, reembolso, estorno, rimborso, terugbetaling, återbetalning, refusjon, 返金
`);

export const CANCELLATION = phrases(`
  (order|booking|reservation|purchase|items?|trip|tickets?) …(been|was|were|is|is now) (successfully )?cancell?ed
  (order|booking|reservation|items?) ([#a-z]*[0-9-]+ )?cancell?ed, cancell?ed (your )?(order|booking|reservation), ^cancell?ed, =your cancell?ation
  (we('ve| have)?|has|have been) cancell?ed (the|an?|one|part|it|them|this|these|[0-9]+), (order|booking|reservation) cancell?ation, cancell?ation (confirm*|of your), (wurde|haben) …storniert, stornierung (ihrer|deiner|der), stornierungsbestätigung, stornobestätigung
  your cancell?ation (is|was|has been) (complete*|processed|successful), order (…)?(been|was) voided
  (été|est|commande) annulée?, annulation de (votre|la), (sido|pedido|reserva|foi) cancelad[oa], cancelación del?, (stato|ordine) annullato
  (is|bestelling) geannuleerd, har (annullerats|avbokats|makulerats), (zostało|zamówienie) anulowane, キャンセル(されました|しました|完了|のお知らせ|を承りました|の確認)
`);

/** Not the order that the mail itself confirms. */
export const EARLIER_ORDER = phrases("(previous|earlier|first|old) (order|booking|reservation)");

export const PARTIAL_CANCELLATION = phrases(`
  items? …cancell?ed, cancell?ed …items?, (rest|remainder) of your order, (other|remaining) items, part(ial|ially|ly)? (of your order|cancell*), teilstorn*, artikel …storniert, articles? …annulé*
`);

/** What has happened, and not the small print's "items that are sold out are removed". */
export const REMOVAL = phrases(`
  (was|were|been|items?|we|we've|we have) (removed|taken (off|out)) (…)?(from |of )?(your|the|this) order, (we|we've|we have) had to remove …from (your|the|this) order
  (wurden?|haben) …aus (ihrer|deiner|der) bestellung (entfernt|gestrichen), (été|avons) retirée?s? (…)?de (votre|la) commande, (eliminad|retirad)[oa]s? de (tu|su) pedido
`);

export const RECEIPT = phrases(`
  e?-?receipt, invoice, (your|new|latest) …bill, billing statement, rechnung, *quittung, *beleg, kassenbon, e-?bon, facture, (votre|ton) reçu, reçu (de|pour), factura, recibo
  fattura, ricevuta, scontrino, fatura, comprovante, comprobante, factuur, kassabon, kvitto, kvittering, faktura, kuitti, lasku, paragon, 領収, 請求
  чек, 영수증, 收据, számla
  bukti pembayaran, účtenka, daňový doklad, квитанция
`);

export const SHIPPING = phrases(`
  shipped, dispatched, despatched, delivered, out for delivery, on (its|the|their) way, in transit, (order|package|parcel|delivery|item|it|shipment) (… )?has arrived, has been sent, en route
  (shipping|shipment|dispatch|delivery|tracking) (confirm*|notif*|update|notice|status|info*), ^arriving, update (on|about) your (order|delivery), delivery (date|time) has changed
  (order|item|package|parcel|delivery) …(is arriving|arrives|delayed|running late)
  your (…)?(package|parcel|shipment), ready (for|to) (pick ?up|collect*), (order|items?) …(been|was) (picked up|collected), getting …ready to ship
  versandbestätigung, versandt, versendet, verschickt, unterwegs, auf dem weg, zugestellt, abholbereit, (ihr|dein) (…)?paket, (ihre|deine) sendung
  expédiée?s?, en (route|chemin|cours de livraison), livrée?, (votre|ton) colis, confirmation d'expédition, (pedido|paquete|encomenda|produto) …(enviad|entregad|entregu)*
  (hemos|ha) enviado tu, en camino, a caminho, en reparto, spedit[oi], consegnato, in (consegna|viaggio), conferma (di )?spedizione
  verzonden, onderweg, bezorgd, (je|uw) pakket, skickats, på (väg|vei|vej), levererats, er (sendt|afsendt), lähetetty
  (zamówienie|przesyłka|paczka) …(wysłan|nadan|doręczon)*, w drodze, twoja (paczka|przesyłka), 発送(しました[^ら]|しました$|いたしました|されました|のお知らせ|完了), 出荷(完了|のお知らせ), 配達(完了|中)
  (left|leaving|leaves) (our|the) (warehouse|depot|facility), head(ed|ing) (your way|out), (a )?shipment from, in this shipment, expecting your …(parcel|package)
  handed (over )?to (the )?(carrier|courier), (delivery|collection) attempt*, (missed|attempted) delivery, dikirim, kargoya verildi, odeslán*, отправлен, доставлен
  (order|it)('s| is) ready, (prêt|disponible)e? (à être retiré*|en magasin|au retrait), listo para (recoger|retirar), pronto per il ritiro, (ligt|staat) (voor je )?klaar, do odbioru
  back-?order*, (a )?delay (with|to|in) your, new (estimated )?(ship|delivery) date, lieferung (kommt|verzögert*), an …übergeben, (ha )?salido de nuestro, lo recibirás, remise? au transporteur, affidato al corriere
  (have|here's|here is) your tracking
  przekazan* (do )?kurier*, entregad[oa] (al|à) (transportista|transportadora), with the (carrier|courier), (order|package|parcel) was dropped off
`);

/** Leaves no doubt, as "on its way" does. */
export const HAS_SHIPPED = phrases(
  "(has|have|was|were)( now| just)?( been)? (shipped|dispatched|despatched)",
);

/** Only the confirmation of an order promises the shipping notice. */
export const NOTICE_TO_FOLLOW = phrases(`
  (we'll|will|you'll) …(tracking|(shipping|dispatch) confirmation), (when|once|as soon as) …(ships?|shipped|dispatched|on (its|the) way)
  sobald …(versandt|versendet|verschickt|unterwegs), dès (que …expédi*|son expédition), (cuando|en cuanto) …(envi*|salga)
  (quando|appena) …spedit*, zodra …(verzonden|onderweg), när …skicka*
`);

/** A lender's notice that it collected part of a purchase, whose own receipt came earlier. */
export const INSTALMENT_PAID = phrases(`
  (payment|instal?lment) [0-9] of [0-9] …(received|paid|processed|successful), (processed|received|collected) your …instal?lment
  thanks?( you)? for your payment, (we('ve| have)? )?received your payment, payment (received|successful|was successful)
`);

/** "Track your order" is on confirmations too. */
export const TRACK_PARCEL = opening(
  "track (your |my |this )?(package|parcel|shipment), sendung verfolgen, suivre (mon|votre) colis",
);

export const TRACKING_NUMBER = phrases(`
  (tracking ?(number|no.?|id|code|#)|awb( no.?)?|waybill|paketnummer|código de rastre*|sendungsnummer|numéro de suivi|número de seguimiento|numer przesyłki|追跡番号)[ :#|]+[a-z0-9]+[0-9][0-9][0-9]
  1z[a-z0-9]{16}
`);

export const PURCHASE = phrases(`
  (order|purchase|payment|booking|reservation|ticket|trip|flight|donation|subscription|renewal|travel) (confirm*|received|successful|complete*|placed|processed|acknowledg*|summary)
  (order|purchase|payment|booking|reservation|tickets?|trip|flight|stay|subscription|membership|plan|domain)('s)? …(confirmed|(been|was|is) (successfully )?(received|placed|processed|renewed|booked|paid|successful|completed?))
  thanks?( you)?( so much)? for (your |the )?(…)?(order*|purchas*|payment|paying|shopping|booking|riding|subscribing|donat*|renewing|dining|tipping|gift)
  (received|got) your (order|payment), ^ordered, you('ve| have)?( just| successfully)? (paid|bought|purchased|ordered|booked|donated|spent|(sent|made|authori[sz]ed|submitted) an? …(payment|purchase|transaction|order))
  (we|we've|been|were|was) charged, confirmation of your, (charge|fare|ride) summary, your …(ride|trip) (with|on|to), your (e-?)?tickets?, you're (going|booked)
  pledge …collected, (preparing|processing|working on) your order, (using|used) your …card, 주문이? 완료, заказ …(оформлен|принят), siparişiniz alındı
  (bestell|auftrags|buchungs|zahlungs|kauf)bestätigung, danke? …(bestellung|einkauf|zahlung|buchung), bestellung …(erhalten|eingegangen|bestätigt)
  confirmation de (votre )?(commande|paiement|réservation), merci …(commande|achat|paiement), (commande|réservation) …(confirmée|validée|enregistrée)
  confirmación de(l| tu| su)? (pedido|compra|pago|reserva), gracias por …(pedido|compra|pago), (pedido|pago|compra|pagamento|encomenda|reserva) …(confirmad|recibid|recebid|aprovad|realizad)*
  conferma (d'|dell'|del tuo |di )?(ordine|acquisto|pagamento|prenotazione), grazie per …(ordine|acquisto), ordine …(confermato|ricevuto)
  compraste, confirmação d[aeo], obrigad[oa] pel[oa], (bestel|order|betalings|boekings)bevestiging, bedankt voor …(bestelling|aankoop|betaling)
  (order|ordre|boknings|bestillings)bekr*, tac?k?k? för …(beställning|köp|order|bestilling*|ordre|køb|kjøp*), tilausvahvistus, kiitos tilauksesta*
  potwierdzenie (…)?(zamówienia|płatności|zakupu|rezerwacji), dziękujemy za …(zamówieni*|zakup*|płatność), płatność …(zrealizowana|przyjęta), kupiłeś
  potvrzení objednávky, 注文(の?確認|内容|ありがとう|を承り|受付|完了|いただき), 購入(ありがとう|完了|いただき), (予約|支払い?|決済)が?(完了|確認)
  (we('ve| have)?) (successfully )?processed your …payment, (payment|auto ?pay) went through, order is (booked )?in, (pembayaran|pesanan) …berhasil
  dank* für …(auftrag|bestellung|einkauf|buchung|zahlung), thanks?( you)? for (your )?(supporting|(recent )?stay|staying|flying|travell?ing|parking|contribution)
  we('ve| have)? (billed|debited), (plan|subscription|membership|domain) (auto-?)?renewed, (been|was) (reloaded|topped up|recharged), (top-?up|reload|recharge) (amount|successful|confirm*)
  (grateful|thanks?( you)?) for your …(donation|contribution), you got (the )?tickets, gracias por (comprar|viajar|reservar), confirmación de venta, (deine|ihre) fahrt (am|mit), votre (course|trajet) (du|avec), twój zakup
  (payment|order|booking)('s| is) all set, payment …(was|been) (successfully )?(applied|made|accepted|approved), (been|was) replenished, your purchase (here|from|of|at|is ready), enjoy the (show|film|movie|game), grazie per aver (acquistato|scelto|prenotato), (tuo|votre|tu|su) (biglietto|billet|billete)
  děkujeme za (objednávku|nákup), confirmation letter, 주문하신, 订单(确认|已确认), 訂單(確認|成立), köszönjük …(rendelés|vásárlás)*, спасибо за (заказ|покупку)
`);

export const PROMOTION = phrases(`
  [0-9] ?% off, [$£€][0-9]+ off, (save|up to) (up to )?[$£€]?[0-9]+, sale, deals?, (special|exclusive|limited) offers?, limited time, last chance
  (shop|buy|order|book) now, (use|promo|with) code, your (next|first) (order|purchase|ride|booking), new arrivals, newsletter, black friday, free shipping on
  angebote?, jetzt (kaufen|shoppen|sparen|sichern), soldes, profitez, ofertas?, rebajas, offert[ae], saldi, promoção, aanbieding*, rea, tilbud, promocj*, セール
  running low, your last (order|purchase), time to (reorder|restock), reorder now
`);

/** The rest of the sentence is about what may happen, not what has. */
export const HYPOTHETICAL = phrases(`
  when, once, as soon as, if, unless, until, in case, to (request|cancel|return), (you|we)('ll| will) (receive|get|send|e-?mail|notify|let|have|text|be|contact|update|attempt|try), free returns
  (will|can|cannot|may|won't|not|to) be, (is|are) being (delivered|shipped), (is not|isn't), sobald, wenn, falls, (wird|werden) …(versandt|versendet|verschickt|zugestellt|erstattet)
  dès que, lorsque, quand, si, seront, sera, cuando, en cuanto, tan pronto, quando, (non )?appena, verrà, sarà, assim que
  zodra, wanneer, wordt, när, så snart, når, kun, gdy, kiedy, jeśli, zostanie
`);

/** A step of a progress bar, which names states that the order has not reached. */
export const PROGRESS_STEP = exactly(`
  ordered, confirmed, processing, shipped, dispatched, on (its|the) way, in transit, out for delivery, delivered, arriving…
  ready for pick ?up, picked up, bestellt, versandt, versendet, unterwegs, zugestellt, expédiée?, livrée?, enviado, en camino, en reparto
  spedito, in consegna, consegnato, verzonden, onderweg, bezorgd
`);

/** Sounds like a shipping notice, but order confirmations have these fields too. */
export const DELIVERY_FIELD = opening(
  "(shipped|delivered|dispatched) (to|by|from|via), (shipping|delivery) info*, arriving, (energy|fuel|volume|quantity) delivered",
);

export const ORDER_NOUN = phrases(`
  order, purchase, payment, bill, ride, trip, tickets?, bestell*, auftrag, einkauf, zahlung, commande, achat, pedido, compra, encomenda
  ordine, acquisto, ordre, beställning, tilaus*, zamówieni*, 注文, 購入
`);

/** A cancellation that never says "order" still speaks of goods or of money. */
export const OF_AN_ORDER = phrases("items?, charged, artikel, articles?, artículos?, articol[oi], 商品");

export const ORDER_UPDATE = phrases(`
  updated?, changed, modified, revised, edited, adjusted, added, final (receipt|total), thanks for tipping, geändert, aktualisiert
  modifiée?, mise à jour, actualizad[oa], modificat[oa], aggiornat[oa], gewijzigd, 変更
`);

export const PAY_LATER = phrases(`
  pay (at|on|upon) (the )?(property|hotel|arrival|check-?in|check-?out|counter|pick-?up), (you'll|you will) pay (at|when|during|the property)
  no prepayment, due at (the )?(property|hotel|check-?in|counter), (scheduled a|a scheduled) payment, (payment|charge) is scheduled
  (will|we'll) (automatically )?charge your card, (won't|will not) be charged until, (reserve|book) now…pay later
  payment …(at|by) the (property|hotel), estimated total, total for (your )?stay, guaranteed (with|by|to), zahlung (vor ort|in der unterkunft|im hotel)
  (payer|paiement) sur place, pagarás en el alojamiento, pago en el (hotel|alojamiento), paga in struttura, 現地(払い|決済)
`);

export const DELIVERY = phrases(`
  shipping, ships?, shipped, postage, dispatch*, arriving, (estimated|standard) delivery, delivery (address|option), versand*, lieferadresse
  livraison, expédition, envío, spedizione, frete, portes, verzend*, bezorgadres, frakt, fragt, leverans*, toimitus*, wysyłk*, 配送, 送料, お届け
`);

/** What a meal or groceries brought to the door cost beside the goods. A parcel has none of these. */
export const COURIER_CHARGE = phrases(`
  tips?, gratuity, (service|platform|small order|delivery partner|bag) fee, (packing|packaging|restaurant) charges?, trinkgeld, servicegebühr
  pourboire, frais de service, propina, tarifa de servicio, mancia, gorjeta, taxa de serviço, napiwek, opłata serwisowa
`);

/** In the subject of a mail that says nothing else about itself, these make it a shipping notice. */
export const PARCEL_NOUN = phrases(`
  delivery, shipment, shipping, package, parcel, tracking, lieferung, sendung, paket, livraison, colis, envío, entrega, paquete
  spedizione, pacco, levering, pakket, leverans, pakke, przesyłk*, paczk*, 配送, 発送
`);

/** A seller's or a host's copy reads like the buyer's, but for this row. */
export const SELLERS_SHARE = opening(
  "(you earn|(your|total|net) (payout|earnings)|your proceeds|(selling|final value) fees?|deine auszahlung|vous gagnez):? [|]",
);
