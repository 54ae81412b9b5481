import { decodeWords } from "postal-mime";
import { inBatches } from "@/lib/base/collections";
import { isProgramSender, SENDER_DOMAINS } from "@/lib/catalog/loyalty/senders";
import { mayStateTerms, TERMS_WORDS } from "@/lib/readers/terms/may-state-terms";
import { mayBeReceipt, RECEIPT_WORDS } from "./may-be-receipt";
import type { MailMessage } from "./message";

const namesOf = (list: string) => new Set(list.split(", "));

// Takeout writes labels, and some servers name folders, in the account's language.
const UNWANTED = namesOf(
  "spam, junk, junk e-mail, junk email, bulk, bulk mail, courrier indésirable, correo no deseado, posta indesiderata, skräppost, 迷惑メール, " +
    "draft, drafts, entwürfe, brouillons, borradores, bozze, rascunhos, concepten, utkast, wersje robocze, 下書き, chat, chats",
);
const TRASH = namesOf(
  "trash, bin, deleted items, deleted messages, papierkorb, corbeille, papelera, cestino, lixeira, lixo, prullenbak, papperskorgen, kosz, ゴミ箱",
);
const SENT = namesOf(
  "sent, sent mail, sent items, sent messages, gesendet, envoyés, messages envoyés, enviados, inviati, posta inviata, verzonden, skickat, wysłane, 送信済み",
);
const INBOX = namesOf(
  "inbox, posteingang, boîte de réception, recibidos, posta in arrivo, caixa de entrada, inkorgen, odebrane, 受信トレイ",
);

export const isTrashName = (name: string): boolean => TRASH.has(name.trim().toLowerCase());

const isAnyOf = (names: Set<string>, labels: string[]) =>
  labels.some((label) => names.has(label.trim().toLowerCase()));

export const isSentPlace = (labels: string[]): boolean => isAnyOf(SENT, labels);

export const isSpamOrDraftPlace = (labels: string[]): boolean => isAnyOf(UNWANTED, labels);

export const labelsOf = ({ headers }: MailMessage): string[] =>
  decodeWords(headers.find(({ name }) => name === "x-gmail-labels")?.value ?? "").split(",");

/** Spam, drafts, and what the user wrote to others. The trash is wanted: people delete a receipt once read. */
export function isUnwantedPlace(labels: string[]): boolean {
  return isSpamOrDraftPlace(labels) || (isSentPlace(labels) && !isAnyOf(INBOX, labels));
}

/** Why a message from a whole mailbox is worth keeping, or null when it is not. */
export function reasonToKeep(message: MailMessage): "receipt" | "loyalty" | null {
  if (isUnwantedPlace(labelsOf(message))) return null;
  if (mayBeReceipt(message) || mayStateTerms(message)) return "receipt";
  return isProgramSender(message.from.address) ? "loyalty" : null;
}

const TERMS_PER_QUERY = 50;

/** Gmail searches that together find what `reasonToKeep` may keep, so that the rest is never downloaded. */
export function candidateQueries(since: Date): string[] {
  const terms = [
    "category:purchases",
    ...["eml", "msg", "p7m", "winmail.dat"].map((name) => `filename:${name}`),
    ...RECEIPT_WORDS,
    ...TERMS_WORDS,
    ...SENDER_DOMAINS.map((domain) => `from:${domain}`),
  ];
  const scope = `after:${Math.floor(since.getTime() / 1000)} -in:drafts -in:chats {in:inbox -in:sent}`;
  return Array.from(inBatches(terms, TERMS_PER_QUERY), (some) => `{${some.join(" ")}} ${scope}`);
}
