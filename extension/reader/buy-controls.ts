import { fold } from "@/lib/base/text";
import { opening, phrases } from "@/lib/base/word-list";
import { spellingsOf } from "@/lib/catalog/payment-services";
import { textOf, tidy } from "./dom";

/**
 * "add" and "buy" are about one product, and "checkout" and "order" about a cart. "commit" books or subscribes.
 */
export type BuyStep = "add" | "buy" | "commit" | "bid" | "checkout" | "order";

export interface BuyControl {
  element: Element;
  step: BuyStep;
  label: string;
}

/** Such a button is buying only where it has a price. */
export const isCommitment = ({ step }: BuyControl): boolean => step === "commit" || step === "bid";

const WORDING: [BuyStep, RegExp][] = [
  [
    "order",
    opening(`
      (place|submit|confirm|complete|finish) (my |your |the )?(order|purchase|booking|reservation), pay now, pay securely,
      (confirm|order|agree|book) (and|&) pay, (confirm|complete|submit|make) payment, pay( ?[$€£¥\\d]|$),
      (jetzt )?(zahlungspflichtig|kostenpflichtig) (bestellen|buchen), jetzt bezahlen, (bestellung|kauf) (abschließen|absenden),
      (confirmer|valider) (la|ma|et) (commande|payer), payer, (realizar|confirmar) (el |la |o )?(pedido|compra), pagar,
      (conferma|invia|effettua) (l'|il tuo )?ordine, paga ora, bestelling plaatsen, plaats bestelling, betalen, slutför köp,
      kupuję i płacę, zamawiam, 注文を確定, 提交订单, 결제하기, подтвердить заказ`),
  ],
  [
    "checkout",
    opening(`
      ((proceed|continue|go) to |secure |guest |continue to secure )?check-? ?out( ?[^a-z ]| now| secure| as |$),
      (proceed|continue) to (payment|buy), (weiter )?zur kasse, passer (la |ma |a la )?(commande|caisse), commander,
      valider mon panier, (tramitar|finalizar|fechar) (el |la |o |a )?(pedido|compra), ir a (pagar|caja),
      procedi (all'ordine|all'acquisto|al checkout|al pagamento), vai alla cassa, afrekenen, (verder )?naar de kassa,
      (gå )?till? kass(an|en), (przejdź )?do kasy, レジに進む, 去结算, 结算, оформить заказ`),
  ],
  [
    "add",
    phrases(`
      add (… )?to (my |your |the )?(shopping )?(cart|bag|basket|trolley|tote|order), quick add, add for (delivery|pickup|shipping),
      in den (warenkorb|einkaufswagen), zum warenkorb hinzufügen, (ajouter|j'ajoute) au panier, (añadir|agregar) (al|a la|a mi) (carrito|carro|cesta|bolsa),
      aggiungi al carrello, adicionar (ao|à) (carrinho|cesto|sacola), in (de |het |mijn )?winkel(wagen|mand)*, toevoegen aan winkel*,
      lägg i (varukorg|kundvagn)*, legg i handle*, læg i kurv*, lisää ostoskoriin, lisa ostukorvi, do koszyka, do košíku, sepete ekle,
      カートに(入れる|追加), 加入购物车, 加入購物車, 장바구니 담기, (добавить )?в корзину$`),
  ],
  [
    "buy",
    opening(`
      buy (it )?now, buy with 1-click, (buy|purchase)( ?[^a-z ]| for |$), (pre-?)?order now, pre-?order$, (jetzt |sofort.?)?kaufen, sofort-kaufen,
      jetzt bestellen, acheter, comprar( ya| ahora| agora|$), acquista( ora| subito|$), compra (ora|subito|ahora), (nu )?kopen, koop nu,
      köp( nu|$), kjøp( nå|$), køb( nu|$), kup teraz, osta, 今すぐ(買う|購入), 立即购买, 바로 ?구매, купить`),
  ],
  [
    "commit",
    opening(`
      (book|reserve|subscribe|rent|enroll?|upgrade|join) (now|today), (book|reserve|subscribe|rent)( ?[^a-z ]| for | from |$),
      (book|reserve) (this |a |my |your )?(room|hotel|stay|flight|cruise|trip|tickets?|seats?|car|tour|spot|place)( ?[^a-z ]| now|$),
      request to book, i'll reserve, (buy|get) tickets?, subscribe (and|&) save,
      (start|confirm) (my |your )?(subscription|membership), become a member, (start|begin|get|claim|activate) (…[ -])?trial,
      try (… )?free, (jetzt )?kostenlos testen, (jetzt )?(buchen|reservieren|abonnieren)$,
      (reserver|s'abonner)( maintenant|$), (reservar|suscribirse|assinar)( ahora| agora|$),
      (prenota|abbonati)( ora|$), (boek|reserveer) nu, 予約する`),
  ],
  [
    "bid",
    opening(`
      bid (now|today), (place|submit|confirm) (a |my |your )?bid, (jetzt )?bieten$, gebot abgeben,
      encherir( maintenant|$), pujar( ahora|$), 入札する`),
  ],
];

/** A wallet's sheet opens only for a real click, so holding one would break it. */
const WALLET = phrases(spellingsOf("wallet"));
const NOT_BUYING = phrases(
  "(?<!(book|reserve) now[,]? )pay later, wish ?list, registry, how to, learn more, gift cards?",
);
/** For a button that shows only an icon. */
const ADD_NAME = /add[-_ ]?to[-_ ]?(?:cart|bag|basket)/i;
const MAX_LABEL_LENGTH = 80;

const CONTROL = 'button, a, [role="button"]';
const BUTTON_CLASS = /(?:btn|button)(?: |$)/i;
const BUTTON_INPUTS = new Set(["submit", "button", "image"]);

function isControl(element: Element): boolean {
  if (element.localName === "input")
    return BUTTON_INPUTS.has(element.getAttribute("type")?.toLowerCase() ?? "");
  if (element.matches(CONTROL)) return true;
  const posesAsButton =
    element.hasAttribute("onclick") || BUTTON_CLASS.test(element.getAttribute("class") ?? "");
  return posesAsButton && !element.closest(CONTROL) && !element.querySelector(`${CONTROL}, input`);
}

function labelsOf(element: Element): string[] {
  const labelledBy = element.ownerDocument.getElementById(element.getAttribute("aria-labelledby") ?? "");
  return [
    element.localName === "input" ? element.getAttribute("value") : textOf(element),
    element.getAttribute("aria-label"),
    labelledBy && textOf(labelledBy),
    element.getAttribute("title"),
    (element.querySelector("img") ?? element).getAttribute("alt"),
  ]
    .map((label) => fold(tidy(label)).replace(/^[^\p{L}]{1,20}/u, ""))
    .filter((label) => /\p{L}/u.test(label));
}

/** What an element does, if it is a button or link that buys. */
export function asBuyControl(element: Element): BuyControl | null {
  if (!isControl(element)) return null;
  const labels = labelsOf(element);
  if (labels.some((label) => WALLET.test(label))) return null;
  for (const label of labels) {
    if (label.length > MAX_LABEL_LENGTH || NOT_BUYING.test(label)) return null;
    const step = WORDING.find(([, wording]) => wording.test(label))?.[0];
    if (step) return { element, step, label };
  }
  const names = ["id", "name", "class"].map((name) => element.getAttribute(name)).join(" ");
  const saysLittle = labels.every((label) => label === "add");
  return saysLittle && ADD_NAME.test(names) ? { element, step: "add", label: "" } : null;
}
