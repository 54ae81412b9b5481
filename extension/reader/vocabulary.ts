import { anyOf, exactly, opening, phrases, WORD_START } from "@/lib/base/word-list";
import { spellingsOf } from "@/lib/catalog/payment-services";

// What developers call elements. These are tested against `Looks.names`.

export const PRICE_NAME = /pri[cx]e|preis|prix|prezz|preci?o|prijs|\bpris|cena|hinta|amount|money|\bcost/;

export const CURRENT_NAME = phrases(`
  current*, final*, sale, saleprice, sales, special, now, our*, actual, new, main, primary, selling, reduced,
  discounted, to pay, your, best, active, deal, offer price, promo price, incl*, inc, gross`);

export const FORMER_NAME = phrases(`
  old*, was, wasprice, compare*, list price, listprice, price list, rrp, msrp, uvp, strike*, crossed, through,
  linethrough, orig*, before, prev, previous*, former, retail, suggested, struck, streich*, barre, anterior, lowest`);

export const SIDE_AMOUNT_NAME = phrases(`
  save, saving*, saved, shipping, delivery, install?ment*, monthly, financ*, ${spellingsOf("lender")}, parcel*,
  unit price, price unit, per unit, ppu, warranty, protection, coupon, excl*, ex vat, ex tax, net, tier*, points,
  member*, loyalty, addon*, add on, trade in, deposit, fee, eco`);

export const OTHER_PRODUCTS_NAME = phrases(`
  related*, recommend*, recs, similar*, upsell*, up sell*, crosssell*, cross sell*, xsell, also, recently, viewed,
  carousel, slider, swiper, slick, owl, accessor*, sponsored, suggestions, together, alternative*, bestsellers`);

export const FRAME_NAME =
  /^(?:nav|footer) |mini ?(?:cart|basket|bag)|(?:site|page|global) (?:header|footer)|mega ?menu/;

export const TITLE_NAME = /(?:product|item|prod|pdp|article) ?(?:title|name|heading)/;

export const TITLE_EXTRA_NAME = phrases("sku, reviews?, ratings?, badge, stock, availability");

// What shoppers read. These are tested against folded text.

const closing = (vocabulary: string) => new RegExp(`${WORD_START}${anyOf(vocabulary)}[ :.*(~-]{0,4}$`);

export const FORMER_LABEL = closing(`
  was, were, r.?r.?p, m.?s?.?r.?p, srp, list, (list|regular|original|retail|old|previous|normal|full|ticket) price, reg, orig,
  regular, normal, regularly, originally, compare at, compare at price, compare to, comp. value, value, valued at, instead of,
  uvp, statt, vorher, bisher, ehem*, ursprunglich, avant, au lieu de, prix (conseille|initial|barre|d'origine),
  antes, pvpr?, precio (anterior|original|habitual), prima, anziche, listino, adviesprijs, van, de, tidigare, ord. pris,
  for pris, cena regularna, 参考価格, 定価, 通常価格, 原价`);

export const CURRENT_LABEL = closing(`
  now, price, sale, only, you pay, jetzt, nur, preis, prix, ahora, oferta, precio, prezzo, ora, por, preco, nu, voor, prijs,
  pris, cena, hinta, 価格, 价格, цена`);

export const PRICE_LABEL = closing(
  "price, preis, prix, precio, prezzo, preco, prijs, pris, cena, hinta, цена",
);

export const SIDE_AMOUNT_BEFORE = closing(`
  save, saves, savings?, save up to, up to, you save, discount, off, over, above, under, spend, orders of, shipping, delivery,
  postage, courier, p&p, fee, deposit, (payments|install?ments) of, as low as, get, earn, extra, =plus, \\+, \\d\\d? ?(x|×), \\d\\d? ?x de,
  (kg|g|l|ml|liter|m|m2|stk|stuck) ?=, members? (pay|price), (ex|excl|excluding).? (vat|tax|gst),
  bez dph, netto, (ohne|exkl.?) (mwst|moms), sin iva, ht, get it for, sparen, sparst, ersparnis, versand*, zzgl, lieferung ab, frei ab, raten? (von|a), grundpreis,
  economisez, economie, livraison, offerte des, dont, soit, ahorr*, envio, cuotas de, economize, frete, acima de,
  30 (days|tagen?|derniers jours|jours|giorni|dias|dagen|dagarna|dni)( przed obnizka)?, 30-tage-bestpreis, risparmi*, spedizione, rate da, bespaar*, verzend*, frakt, dostawa, 送料`);

export const SIDE_AMOUNT_AFTER = opening(`
  (/|per|a|pro|par|por|al|je) ?(mo|mth|month|wk|week|monat|mois|mes|mese|maand|mnd|man), monthly, mtl, p/m,
  (/|per|pro|par|por|al|je|le) ?(1 ?|10 ?|100 ?)?(m2|sq.? ?(m|ft)|kg|kilo|g|l|ml|lit(re|er|ro)|oz|fl oz|lb|count|ct|wash|load|sheet|serving),
  off, discount, savings?, cash ?back, gift card, coupon, credit, or more, (x|×) ?\\d\\d?, for \\d\\d? months,
  (ex|excl|excluding|without|\\+).? ?(vat|tax|gst|btw|iva), with (code|coupon|voucher|auto*|subscription|trade-in),
  bez dph, ht, netto, (exkl|zzgl|ohne).? mwst, sin iva,
  rabatt, gespart, de (reduction|remise|descuento|desconto), di sconto, korting, sem juros`);

/** Sold beside the product. These may stand anywhere in a label. */
export const ADD_ON = phrases(`
  protection plan, (extended|years?) warranty, insurance, gift ?wrap*, installation, assembly, trade-in, garantieverlangerung,
  extension de garantie, garantia (extendida|estendida)`);

/** Said after an amount only when it is on the same line: on a line of its own it is a heading. */
export const FEE_AFTER = opening(
  "shipping, delivery, postage, versand*, de livraison, de envio, verzendkosten",
);

export const OTHER_PRODUCTS_HEADING = phrases(`
  (may|might) (also )?like, also (bought|viewed|like|love|need), related, similar, recommended, recently viewed,
  bought together, complete the look, goes well with, pairs? (well )?with, more from, accessories, best ?sellers,
  kauften auch, ahnliche, auch gefallen, zubehor, aimerez aussi, similaires, relacionados, similares, correlati,
  anderen bekeken, saved? for later, おすすめ`);

/** Strongest first. */
export const TOTAL_LABELS = [
  opening(`
    (order|grand|estimated|basket|cart|bag|your|trip|booking) total, total (due|to pay|amount|payable|price|cost|charge*),
    amount (due|payable|to pay), you pay, to pay, due (today|now), gesamt(summe|betrag|preis), zu zahlen*, endsumme,
    total (ttc|a payer|a pagar|del pedido|do pedido), montant total, importe total, totale ordine, totaalbedrag, te betalen,
    att betala, do zapłaty, ご請求額, 注文合計, к оплате`),
  opening(
    "total, totale, totaal, totalt, gesamt, summe, summa, i alt, razem, suma, yhteensa, 合計, 合计, 总计, итого",
  ),
  opening(`
    sub-? ?total, (cart|bag|basket|order|items?|merchandise) sub-? ?total, (items?|merchandise|products?) total,
    zwischensumme, sous-total, subtotale, subtotaal, delsumma, 小計`),
];

export const NOT_THE_TOTAL = phrases(`
  savings?, saved, discounts?, before, total (tax|vat|shipping|delivery|weight), excl*, ht, netto, ersparnis, economies?`);

export const SUMMARY_LABEL = opening(`
  (estimated |standard |express |free |sales |incl. |including |inkl. )?(shipping|delivery|postage|tax|taxes|vat|gst|mwst),
  items?, includes, including, enthalten*, davon, dont, discount, promo*, coupon, voucher, savings?, you save*, gift card applied, service fee, handling, tip, duties, spend,
  versand*, rabatt, gutschein, livraison, frais, tva, remise, envio, gastos, iva, descuento, frete, desconto,
  spedizione, sconto, verzend*, btw, korting, frakt, moms, dostawa, 送料, 消費税`);

export const LINE_CONTROL = exactly(`
  remove, remove item, delete, edit, qty, quantity, price, unit price, each, total, save for later, move to wishlist, in stock,
  sale, new, (regular|sale) price, entfernen, loschen, menge, anzahl, supprimer, quantite, eliminar, cantidad, rimuovi,
  quantita, remover, verwijderen, aantal`);

const CART_NAME = anyOf(`
  (your |my |shopping |your shopping |secure |review (your )?)?(cart|bag|basket|trolley|checkout|order), (ihr |dein |mein )?warenkorb,
  kasse, bestell(ung|ubersicht), (votre |mon )?panier, (tu |mi )?(cesta|carrito), (il tuo )?carrello, (meu |seu )?carrinho, winkelwagen, winkelmand*,
  varukorg, koszyk, ショッピングカート, カート, 购物车, корзина`);
const CART_PART = anyOf("summary, review, details, overview, items, contents, page");

/** "Bag of marbles" and "Basket weave rug" are products. */
export const CART_HEADING = new RegExp(`^${CART_NAME}(?: ${CART_PART})?(?![ -]?\\p{L})`, "u");

export const URGENCY = phrases(`
  only \\d+ (left|remaining|in stock), \\d+ left in stock, low stock, almost gone, selling fast, last chance, hurry, flash sale,
  lightning deal, limited time, today only, ends (in|soon|today|tonight), while (stocks?|supplies) lasts?,
  (people|others) are (viewing|looking), nur noch \\d+, nur heute, endet in, letzte chance, plus que \\d+, vente flash,
  derniere chance, solo quedan, ultimas unidades, oferta (flash|relampago), ultimi pezzi, solo oggi, op=op, nog maar \\d+,
  残り\\d+点, タイムセール`);
