import type { Brand } from "@/lib/catalog/loyalty/programs";
import {
  type CardState,
  cardMeantBy,
  type DatedSighting,
  hintedAt,
  newCard,
  seenAgain,
} from "@/lib/features/loyalty/merge";
import { allMail, type SeenMail } from "@/lib/features/loyalty/plan/progress";
import { runTactics } from "@/lib/features/loyalty/plan/tactics";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { visibleText } from "@/lib/readers/document/visible-text";
import { findSightings } from "@/lib/readers/loyalty/find-sightings";
import { readersOf, withReadersNamed } from "@/lib/readers/loyalty/recipients";
import { parseQuery, translateQuery } from "@/lib/readers/query/query";
import { searchWordsOf, toWords } from "@/lib/readers/query/words";
import { type Mail, toEml } from "@/tests/fixtures/cards/mail";

export async function open(mail: Mail) {
  const message = await parseMessage(Buffer.from(toEml(mail)));
  const text = visibleText(message);
  const sentAt = message.sent?.at ?? new Date(0);
  return {
    ...message,
    to: readersOf(message),
    text,
    sentAt,
    id: `${message.messageId}`,
    fromAddress: message.from.address,
    fields: searchWordsOf(message, text),
  };
}

export async function openAll(mails: Mail[]) {
  const opened = await Promise.all(mails.map(open));
  return withReadersNamed(opened, opened);
}

export type OpenMail = Awaited<ReturnType<typeof open>>;

function search(mailbox: OpenMail[], query: string): OpenMail[] {
  const matches = translateQuery<(mail: OpenMail) => boolean>(parseQuery(query), {
    all: (parts) => (mail) => parts.every((part) => part(mail)),
    any: (parts) => (mail) => parts.some((part) => part(mail)),
    not: (part) => (mail) => !part(mail),
    words: (field, text) => {
      const words = toWords(text);
      return (mail) => mail.fields[field].includes(words);
    },
    after: (at) => (mail) => mail.sentAt >= at,
    before: (at) => (mail) => mail.sentAt < at,
  });
  return mailbox.filter((mail) => matches?.(mail)).sort((a, b) => +b.sentAt - +a.sentAt);
}

export function toCards(sightings: DatedSighting[]): CardState[] {
  const cards = new Map<string, CardState>();
  for (const sighting of sightings) {
    if (!sighting.number) continue;
    const card = cards.get(sighting.number);
    cards.set(
      sighting.number,
      card ? { ...card, ...seenAgain(card, sighting) } : newCard(sighting.number, sighting),
    );
  }
  for (const hint of sightings.filter(({ number }) => !number)) {
    const card = cardMeantBy([...cards.values()], hint);
    if (card) Object.assign(card, hintedAt(card, hint));
  }
  return [...cards.values()];
}

export const sightingsIn = (mail: OpenMail) =>
  findSightings(mail).map((sighting) => ({ ...sighting, sentAt: mail.sentAt }));

export function outcomeOf(cards: CardState[]) {
  const confirmed = cards.filter(({ status }) => status === "confirmed");
  return {
    confirmed: confirmed
      .map(({ membershipNumber, tier }) => `${membershipNumber} ${tier ?? ""}`.trim())
      .sort(),
    review: cards
      .filter(({ status }) => status === "review")
      .map(({ membershipNumber }) => membershipNumber)
      .sort(),
  };
}

/** The plan's own loop over a mailbox in memory, as over a connected one: it sees only what its queries return. */
export async function searchConnected(brand: Brand, mailbox: OpenMail[]) {
  const progress = await runTactics({ brand, searches: [] }, async ({ query, fromOldest }) => {
    const hits = search(mailbox, query);
    return (fromOldest ? hits.slice(-20) : hits.slice(0, 20)).map(see);
  });
  const sightings = allMail(progress).flatMap(({ finds, sentAt }) =>
    finds.map((find) => ({ ...find, sentAt })),
  );
  return { ...progress, ...outcomeOf(toCards(sightings)) };
}

const seen = new Map<OpenMail, SeenMail>();

function see(mail: OpenMail): SeenMail {
  const read = seen.get(mail) ?? {
    ...mail,
    words: toWords(`${mail.subject}\n${mail.text}`),
    finds: findSightings(mail),
  };
  seen.set(mail, read);
  return read;
}
