import { exactly, phrases } from "@/lib/base/word-list";

export const ORDER_DATE = phrases(`
  (order|purchase|booking|transaction|sale|refund|donation) (date|time), date of (order|purchase|sale|transaction)
  date (ordered|placed|purchased), placed, ordered, purchased, booked, order (of|from|on), order (# ?|no.? |number:? )?[a-z#-]{0,6}[0-9][0-9a-z-]{2,24}[^a-z0-9]{0,5}$
  bestelldatum, auftragsdatum, kaufdatum, buchungsdatum, (bestellung|auftrags?) vom, bestellt am, bestellung …vom
  date de (la )?commande, date d'achat, commande …(du|le), fecha del? (pedido|compra), realizado el
  data (dell')?ordine, data (di )?acquisto, effettuato il, data d[ao] (pedido|compra|encomenda)
  besteldatum, besteld op, orderdatum, ordredato, köpdatum, tilauspäivä
  data (zamówienia|zakupu|transakcji), 注文日, 購入日, 利用日
`);

export const PAYMENT_DATE = phrases(`
  (payment|invoice|receipt|bill|billing|issue|charge) date, date (paid|issued|confirmed|of issue), paid, issued
  (charged|billed) on, rechnungsdatum, zahlungsdatum, belegdatum, date de (la )?factur*, date d'émission
  fecha de (factura|pago|emisión), data (fattura|de emissão|do pagamento|wystawienia), factuurdatum
  fakturadat*, 発行日, 請求日, 決済日
`);

/** A journey that is over was bought on its own day. */
export const RIDE_DATE = phrases(`
  (rides?|trips?|rental|parking|session|journey) (date|start*|began|on), date of (ride|trip|service|journey), your …(ride|trip) …on$
  picked up( on)?, pick-?up( time| date)?$, start(ed| time)?:?$, fahrt (am|vom), fahrtbeginn, course du, trajet du, viaje del
`);

export const PLAIN_DATE = exactly(
  "date, date (&|and) time, datum, fecha, data, dato, päivämäärä, 日付, 日時",
);

/** Labels a day that is not the day of the purchase. */
export const OTHER_DATE = phrases(`
  deliver*, arriv*, ship*, dispatch*, due, next, renews?, expir*, valid, until, through, before, after, by:?$, since, as of, original*
  check[- ]?(in|out), depart*, return*, travel, event, period, starts?, ends?, effective, estimated, expected
  previous, last, scheduled, will, liefer*, fällig*, gültig, bis, nächste*, abfahrt, anreise, abreise, *zeitraum
  livr*, échéance, prochain*, jusqu'*, entrega, vencim*, próxim*, hasta, consegna, scadenza, prossim*, bezorg*
  lever*, verval*, förfall*, forfall*, dostaw*, termin, お届け, 配送, 期限, 次回
`);

export const STAY_START = phrases(`
  check[- ]?in, arrival, pick[- ]?up, anreise, arrivée, llegada, entrada, arrivo, aankomst, チェックイン
`);
export const STAY_END = phrases(`
  check[- ]?out, departure, drop[- ]?off, abreise, départ, salida, partenza, vertrek, チェックアウト
`);

export const DELIVERY_DATE = phrases(`
  deliver(y|ed), arriv(es|ing), liefer(datum|termin|ung), zustellung, livraison, entrega, consegna, bezorg*, leverans*, dostaw*, お届け
`);
