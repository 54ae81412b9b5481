/** Who a receipt is from, and how it is numbered. */

import { anyOf, exactly, opening, phrases, WORD_END, WORD_START } from "@/lib/base/word-list";
import { spellingsOf } from "@/lib/catalog/payment-services";

const BANKS = `
  bank, banco, banque, banca, credit union, sparkasse, chase, citi(bank)?, capital ?one, american ?express, wells ?fargo
  discover( card)?, barclay(s|card), hsbc, synchrony, apple card, revolut, monzo, nubank, banco[a-z]+, bbva, santander, dbs, ocbc, uob, usaa, natwest, lloyds, rbc, scotiabank
`;

export const BANK = phrases(BANKS);
export const LENDER = phrases(spellingsOf("lender"));
export const CHARITY_BANK = phrases("(food|blood|diaper) bank");

/** They take payments for others, so their receipts name the merchant elsewhere. */
export const PAYMENT_SERVICE = phrases(`${spellingsOf()}, ${BANKS}`);

/** Domains that say nothing about who is writing. */
export const SHARED_DOMAIN = exactly(`
  gmail, googlemail, outlook, hotmail, live, yahoo, icloud, me, aol, proton(mail)?, gmx, web, fastmail, e?mail, example
  (my)?shopify(email)?, sendgrid, mailchimp, list-manage, mandrillapp, amazonses, mailgun, klaviyo*, squarespace, wix*
  facebook, twitter, x, instagram, youtube, linkedin, pinterest, tiktok, w3, goo, bit
`);

export const PAYEE_LABEL = exactly(`
  merchant( name)?, (ebay )?seller, vendor, payee, (paid|payment) to, business( name)?, where, händler, verkäufer, (zahlungs)?empfänger
  marchand, vendeur, commerçant, vendedor, comercio, estabelecimento, venditore, esercente, verkoper, säljare, butik
  odbiorca( płatności)?, sprzedawca, ご?利用(先|店名?), 加盟店名?, 支払い?先
`);

/** Only a go-between's receipt has one of these fields. */
export const GO_BETWEEN_FIELD = opening(
  "(merchant( name)?|payee|paid to|payment to|odbiorca płatności)(:|$| [|])",
);

/** The merchant's name follows one of these, in a payment service's mail. */
export const BEFORE_PAYEE = phrases(`
  (payment|paid|sent|donated|order|purchase|transaction|charge|spent|refund|a credit) (… )?(to|at|with|from), (zahlung|sie haben) (… )?an
  (paiement|payé) (… )?à, (pago|pagamento|pagado|pagato|compra) (… )?(a|en|para), betaling (… )?aan, płatność (… )?dla, you paid, (using|used) your …card…at
`);

/** The shop's name follows one of these, in a bank's alert about a card. */
export const BEFORE_SHOP = /(?:\b(?:at|en|em|bei|chez)|\binfo:|^to:|\bvpa \S{1,60})(?: \|)?(?= \p{L})/u;

/** The merchant's name follows one of these, in anyone's mail. */
export const BEFORE_MERCHANT = phrases(`
  (receipt|invoice|order|refund|purchase|ordered|purchased) from, for (shopping|dining|ordering|booking|riding) (at|with|from|on), for choosing, ^greetings from
  for your (recent )?(order|purchase|transaction) (at|with|on), (verkäufer|seller) -, (bestellung|einkauf) bei
  (commande|achat) (chez|sur), (compra|comprar|pedido) en, (ordine|acquisto) (su|da), (bestelling|aankoop) bij, (beställning|köp|handlat …) ?hos, zakupy w
`);

export const SIGN_OFF = exactly(`
  (best|kind|warm) regards, regards, (yours )?sincerely, cheers, (many )?thanks, best, (mit )?(freundlichen?|viele|beste) grü(ß|ss)en?, cordialement
  (un )?saludos?, cordiali saluti, atenciosamente, met vriendelijke groet, med vänliga? hälsning*, pozdrawiamy
`);

/** What senders add to their name, before or after it. */
const SENDER_ROLES = anyOf(`
  no[- _]?reply, do[- _]?not[- _]?reply, e?-?receipts?, orders?, order (confirmation|updates?|status), confirmations?, billing, invoices?
  invoicing, payments?, transactions?, customer (service|care|support|relations), support, team, notifications?, alerts?, info, sales, accounts?
  reservations?, bookings?, online (store|shop), (web|online)shop, official( store)?, help, service, mailer, automated, your friends at
  kundenservice, bestellung, rechnung, ihr, dein, service clients?, l'équipe, atención al cliente, (el )?equipo( de)?, servizio clienti
  klantenservice, kundservice, kundeservice, zespół, sklep
`);
export const ROLE_BEFORE_NAME = new RegExp(`^${SENDER_ROLES}(?: at| from| von| de)?(?:[ :|,-]+|$)`);
export const ROLE_AFTER_NAME = new RegExp(`[ :|,(-]{1,4}${SENDER_ROLES}\\)?$`);

export const LEGAL_FORM = new RegExp(
  `,? ${anyOf(`
    inc, incorporated, llc, llp, ltd, limited, plc, corp, corporation, pbc, gmbh, ag, kg, ug, se, b.?v, n.?v, s.?a.?s?, s.?a.? ?r.?l
    s.?l.?u?, s.?r.?l, s.?p.?a., ltda, lda, ab, a/s, aps, oyj?, oü, sp. z o.? ?o, pty, pte, pvt
  `)}(?![a-z])`,
);

/** Words that are never a merchant's whole name. */
export const NOT_A_NAME = exactly(`
  you, us, we, our …, your …, my …, the, this …, it, logo, image, icon, banner, header, home, spacer, e?-?mail, order…, receipt, invoice
  payment…, purchase, thank…, all rights…, app store, store, shop, untitled…, copyright, here, online, visa, mastercard
`);

const NUMBER_WORD = `[ -]?${anyOf("number, num, no, n, nr, n°, nº, id, code, ref, reference, #")}${WORD_END}`;
const numbered = (nouns: string, whole: string) =>
  new RegExp(`${WORD_START}(?:${anyOf(whole)}|${anyOf(nouns)}(?:${NUMBER_WORD})?)${WORD_END}`, "g");

/** The labels of a purchase's number, the most telling first. */
export const ORDER_ID_LABELS = [
  numbered(
    "order, order confirmation, bestellung, bestell, auftrag, auftrags, commande, pedido, ordine, encomenda, bestelling, ordre, zamówieni*, (bestell|auftrags)bestätigung, (order|ordre)bekr*",
    `(bestell|auftrags|bestel|order|ordre|beställnings|bestillings)nummer, tilausnumero, (numéro|n°) de (votre )?commande
     (número|nº|n.º) d[eoa]l? (pedido|encomenda), numero (d'|dell'|di )?ordine, (numer|nr|identyfikator) zamówienia, 注文(番号|id), 受注番号`,
  ),
  numbered(
    "confirmation, booking, reservation, itinerary, purchase, buchung, réservation, reserva, prenotazione",
    `record locator, pnr, (buchungs|reservierungs|boekings|boknings)(nummer|code), localizador, codice (di )?prenotazione
     numer rezerwacji, 予約番号, 주문번호, 订单号`,
  ),
  numbered(
    "invoice, receipt, ticket, rechnung, rechnungs, beleg, facture, factura, fattura, fatura, factuur, faktura, kvitto",
    "(rechnungs|beleg|factuur|faktura|kvitto)nummer, (numer|nr) faktury, (請求書|領収書)番号",
  ),
  numbered(
    "transaction, reference, référence, referencia",
    "transaktions(code|nummer), (numer|nr) transakcji, 取引(番号|id)",
  ),
];
