import { callsItAReceipt, picturesToRead } from "./attached-pictures";
import { isAttachedMessage, isPdf } from "./attachment-kinds";
import type { MailMessage } from "./message";
import { visibleText } from "./visible-text";

const WORDS_BY_LANGUAGE = {
  en: "receipt order ordered purchase invoice payment paid charged confirmation confirmed refund booking reservation subscription bill ticket trip ride donation gift pledge renewed transaction total",
  de: "Bestellung Bestellbestätigung Rechnung Quittung Beleg Zahlung Buchung Einkauf Erstattung Gutschrift Auftrag",
  fr: "commande facture reçu paiement achat réservation remboursement billet",
  es: "pedido factura recibo pago compra reserva reembolso",
  it: "ordine fattura ricevuta pagamento acquisto prenotazione rimborso",
  pt: "encomenda fatura comprovante",
  nl: "bestelling factuur betaling aankoop boeking terugbetaling",
  nordic: "kvitto kvittering ordre beställning bestilling faktura betalning köp kuitti tilaus lasku",
  pl: "zamówienie zamówienia płatność płatności paragon zakup zwrot",
  cs: "objednávka platba",
  hu: "rendelés számla",
  tr: "sipariş ödeme",
  ru: "заказ чек оплата итого",
  id: "pesanan pembayaran",
  ko: "주문 결제 영수증",
  zh: "订单 訂單 收据 付款",
  ja: "注文 領収 購入 請求 支払 予約 返金 決済",
};

/** Whole words, for a mailbox's own search. */
export const RECEIPT_WORDS: string[] = Object.values(WORDS_BY_LANGUAGE).flatMap((words) => words.split(" "));

/** Too common to search a mailbox for, but a receipt whose subject was lost may have no other. */
const SUM_WORDS =
  "amount credit fare return bestel rücksend retour devol zamów ordin visa mastercard celkem objednávk debited spent gesamt bezahlt totaal summ betrag montant importe razem yhteensä итог 合計 金額 합계".split(
    " ",
  );

// Matched inside words, because many languages compound and inflect them.
const RECEIPT_WORD = new RegExp([...RECEIPT_WORDS, ...SUM_WORDS].join("|"), "iu");
const PRICE =
  /\d[.,]\d\d(?!\d)|\p{Sc}[ |]{0,3}\d|\bR[Pps]\.? ?\d|\d ?(?:\p{Sc}|\(?[円元원]|zł|kr\b|Kč|Ft\b|[,.:]-)|\b[A-Z]{3} ?\d|\d ?[A-Z]{3}\b|(?:Total|TOTAL)\W{1,4}\d/u;
const CANCELLED = /cancel|stornier|annul|anulow|キャンセル/i;
const WAS_CANCELLED =
  /cancell?ed|had to cancel|voided|storniert|annulée?|cancelad[oa]|annullato|geannuleerd/i;
const CANCELS_ORDER = /(?:cancell?ed|had to cancel) your order|your order (?:has been|was) cancell?ed/i;
const REMOVES_FROM_ORDER =
  /(?:removed?|taken o)[^.]{0,80} (?:your|the|this) order|bestellung (?:entfernt|gestrichen)|retir[^.]{0,80} (?:commande|pedido)|eliminad[^.]{0,12} pedido/i;
const ITEM = /\b(?:items?|artikel|articles?)\b/i;
const ORDER_NUMBER = /\d{4}|[A-Z]\d|\d[A-Z]/;

/** A cheap first look, which errs towards yes: what it turns down is never read. */
export function mayBeReceipt(message: MailMessage): boolean {
  if (message.attachments.some(isAttachedMessage)) return true;
  if (picturesToRead(message).length > 0 && callsItAReceipt(message)) return true;
  // Which spares reading its HTML.
  if (RECEIPT_WORD.test(message.subject) && ORDER_NUMBER.test(message.subject)) return true;
  const text = `${message.subject}\n${visibleText(message)}`;
  const pdfNames = message.attachments.filter(isPdf).map(({ name }) => name);
  if (pdfNames.length > 0) return RECEIPT_WORD.test(`${pdfNames.join("\n")}\n${text}`);
  // A cancellation may have no price, and even no number.
  if (RECEIPT_WORD.test(message.subject) && ORDER_NUMBER.test(text)) return true;
  if (CANCELLED.test(message.subject) && (RECEIPT_WORD.test(text) || ITEM.test(text))) return true;
  if (CANCELS_ORDER.test(text) || REMOVES_FROM_ORDER.test(text)) return true;
  if (RECEIPT_WORD.test(message.subject) && WAS_CANCELLED.test(text)) return true;
  const withTextPart = `${text}\n${message.text ?? ""}`;
  return RECEIPT_WORD.test(withTextPart) && PRICE.test(withTextPart);
}
