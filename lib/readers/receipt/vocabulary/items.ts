/** How receipts list what was bought. */
import { ENGLISH_MONTH } from "@/lib/base/months";
import { anyOf, exactly, opening, phrases } from "@/lib/base/word-list";

const QUANTITY_WORDS = `
  qty, quantity, qnty, units, menge, anzahl, anz, stück, stk, quantité, qté, cantidad, cant, unidades, uds, quantità
  qtà, q.tà, quantidade, qtde?, aantal, antal, antall, määrä, kpl, ilość, szt, množství, 数量, 個数
`;

export const QUANTITY_COLUMN = exactly(QUANTITY_WORDS);
export const QUANTITY_LABEL = new RegExp(
  `(?<![a-z])${anyOf(QUANTITY_WORDS)}[ .:|]{0,4}(\\d{1,3})(?![.,]?\\d| (?:tablets|capsules|ml)\\b)`,
);
/** "×2" or "2 units", as a whole line or cell. */
export const COUNT_ALONE = new RegExp(
  `^(?:[x×] ?(\\d{1,3})|(\\d{1,3}) ${anyOf("units?, unidad(es)?, unidades?, unités?, pezz[oi], stuks?")})$`,
);

export const NAME_COLUMN = exactly(`
  items?( ordered| purchased)?, (item|product) (name|title|description|details), products?, description, plan, service, title, details, (course|book|game|event|ticket|dish)( name| title| type)?
  artikel, artikelbezeichnung, bezeichnung, beschreibung, produkte?, leistung, articles?, produits?, désignation
  artículos?, productos?, descripción, concepto, articol[oi], prodott[oi], descrizione, produtos?, descrição, artigo
  omschrijving, vara, vare, beskrivning, beskrivelse, tuote, nazwa( produktu| towaru)?, 商品名?, 品名
`);

export const PRICE_COLUMN = phrases(`
  price, amount, total, subtotal, cost, *preis, gesamt, summe, betrag, prix, montant, precio, importe, prezzo, importo
  totale, preço, valor, prijs, bedrag, totaal, pris, summa, belopp, hinta, cena, wartość, 価格, 金額, 単価
`);

export const UNIT_PRICE = phrases(`
  each, ea, unit price, price per (unit|item), einzelpreis, stückpreis, je, prix unitaire, precio unitario
  prezzo unitario, per stuk, 単価
`);

/** Labels the price of the item named above it. */
export const ITEM_PRICE = exactly(`
  (item |unit |your |sale |plan |final item )?price, you pay, each, (einzel|stück)?preis, prix( unitaire)?, precio( unitario)?
  prezzo( unitario)?, preço, prijs, pris, cena, 価格, 単価
`);

/** What an item would have cost. */
export const FORMER_PRICE = opening(`
  was, rrp, msrp, (list|regular|reg.?|retail|original) price, compare at, uvp, avp, statt, grundpreis, prix conseillé, antes, pvp
`);

/** A form may name its one item as the order. */
export const ITEM_FIELD = exactly(
  "order, listing, bestellung, commande, pedido, ordine, bestelling, zamówienie",
);

const labelled = (vocabulary: string) =>
  new RegExp(`(?<![a-z])${anyOf(vocabulary)} ?:(?: \\|)? ?([^|,;/]{1,40})`, "d");

export const ATTRIBUTES = {
  size: labelled(
    "size, größe, grösse, taille, talla, taglia, tamanho, maat, storlek, størrelse, koko, rozmiar, サイズ",
  ),
  color: labelled("colou?r, farbe, couleur, colore, cor, kleur, färg, farge, farve, väri, kolor, カラー, 色"),
  variant: labelled(
    "variant*, variation, style, model, modell, format, flavou?r, scent, material, edition, option",
  ),
  notes: labelled("notes?, personali[sz]ation, engraving, condition, zustand, état"),
};

export const CLOTHING_SIZE =
  /^(?:x{0,3}[sl]|m|[2-5]xl|small|medium|large|x-large|(?:us|uk|eu) ?\d[\d.]*|\d\d?(?:\.5)?)$/;

export const COLOR = phrases(`
  black, white, gr[ae]y, red, blue, green, yellow, orange, purple, pink, brown, beige, navy, olive, charcoal, cream
  silver, gold, tan, teal, khaki, ivory, schwarz, weiß, blau, grün, grau, rot, noir, blanc, bleu, vert, gris, rouge
  negro, blanco, azul, rojo, verde, nero, bianco, blu, zwart, blauw, svart, czarny
`);

export const ITEM_CODE = opening(`
  sku, upc, ean, asin, isbn, (item|article|product|part|model|style|store sku|internet) ?(#|no|nr|number|id|code), item [0-9]{5,}
  art.?-? ?nr, artikel-?(nummer|nr), pzn, rx, ndc, 商品番号, 商品コード
`);

/** Other lines between an item's name and its price that are about the item. */
export const ITEM_DETAIL = opening(`
  ref, réf*, (sold|shipped|fulfilled) by, seller, verkauf* (durch|von), vendu par, vendido por
  venduto da, by, paperback, hard(back|cover), renews, expires, (estimated )?delivery, arriv*, in stock, returns?, report a problem, write a review
  (transaction|order) (id|number)
  verkoop door, sprzedawca, (shop|brand|vendor|store|author|marke|marque|marca) ?:, (ships|dispatched) (from|in|within), get it by
  [0-9]+ ?stk (@|x)
  (qty|quantity|weight) ?:
`);

/** "2.1 lb x $0.79" */
export const BY_WEIGHT = /^[\d.,]+ ?(?:lbs?|kg) [@x×]/;

/** How much is in the pack, on a line of its own. */
export const PACK_SIZE = exactly(`
  [0-9.]+[ -]?(ml|l|g|kg|mg|oz|fl.? oz|lbs?|ct|count|pack|pk|tablets|capsules|caplets|sachets|stück|day supply), pack of [0-9]+
`);

/** Buttons and links. */
export const ACTION = opening(`
  view, see, track, manage, download, print, get, visit, shop, buy, learn, click, add, edit, rate, share, contact, check
  go to, sign, log, your (orders|account), my (orders|account), unsubscribe, voir, suivre, télécharger, ver, descargar
  visualizza, scarica, bekijk, zobacz, sprawdź, …(ansehen|anzeigen|verfolgen|herunterladen|bekijken)
`);

/** Headings and greetings, which no item is called. */
export const NOT_AN_ITEM = opening(`
  (your )?(order|purchase|payment|billing|shipping|delivery|booking|receipt|invoice|price|trip|return|refund) ?(summary|details|info*|address|method|confirm*|status|date|#|no|id|breakdown)
  due, instal?lment, you (paid|sent), summary, (your|this) (order|items|receipt|purchase|payment), items? (ordered|in|to be|purchased), what you, receipt, invoice
  (llega|livraison|lieferung) (el|le|am|voraussichtlich), thanks?, (ship|bill|deliver|sent)(s|ed|ing|ping)? to, hallo, danke, vielen dank, bestell(übersicht|details|nummer)
  (ihre|deine) bestellung, bonjour, merci, récapitulatif, votre commande, hola, gracias, resumen, ciao, grazie, riepilogo
  olá, resumo, bedankt, overzicht, hej, tack, dziękujemy, podsumowanie
`);

/** "Gift cards from $10" offers something. */
export const BEFORE_OFFERED_PRICE = new RegExp(
  ` ${anyOf("from, over, under, only, just, save, get, up to, starting at, ab, nur, dès, à partir de, desde, vanaf")} $`,
);

/** Opens a letter, and also the name of a "Hello Kitty" mug, which has a price. */
export const GREETING = opening(
  "hi, hello, hey, dear, greetings, hoi, beste, guten tag, sehr geehrte*, liebe, dzień dobry, cześć, gentile, estimad[oa]",
);

/** A day with no year, as delivery estimates give it. */
export const WEEKDAY_DATE = opening(`
  (mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?.?[ ,]+([0-9]+ )?${ENGLISH_MONTH}
`);

/** Everything below one of these is an advert or the small print. */
export const END_OF_RECEIPT = opening(`
  you (may|might)( also)? (like|love|need|be interested), customers (who|also), recommend*, (our |top )picks, (keep|continue) shopping (for|deals)
  frequently bought, (more|picked|just|selected) for you, products related, explore more, (related|similar|trending|popular) (items|products|now), inspired by
  complete (the|your) look, people also, best ?sellers, new arrivals, sponsored, (checked )?bag(gage)? (information|allowance|fees)
  das könnte …(gefallen|interessieren), kunden …kauften, empfehlungen, vous (aimerez|pourriez), nos suggestions
  también te, te (puede|podría), (ti )?potrebbe(ro)? …(piacer|interessar)*, você também, misschien …ook, anderen bekeken
  du kanske, może ci się, polecane, おすすめ
  (deals|items|things|styles) you('ll| will| may| might), perfect pairings, (goes|pairs) (well|great) with, more to (love|explore), we think you, have you seen
`);
