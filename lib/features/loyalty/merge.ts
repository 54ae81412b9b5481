import { toDbDate } from "@/lib/base/dates";
import { isSameTier } from "@/lib/catalog/loyalty/programs";
import type { Membership } from "@/lib/platform/db/generated/client";
import { CONFIRM_ABOVE, isTrusted, type Sighting } from "@/lib/readers/loyalty/sighting";

export type CardState = Pick<
  Membership,
  | "membershipNumber"
  | "tier"
  | "tierAsOf"
  | "expiresOn"
  | "isTierTyped"
  | "isExpiryTyped"
  | "status"
  | "confidence"
  | "doubt"
  | "sourceEmailDate"
>;

export interface DatedSighting extends Sighting {
  sentAt: Date;
}

type Changes = Partial<CardState>;

const SHORTEST_TELLING_ENDING = 3;

/** The newest mail sets the tier, in whatever order the mails are read. */
function newsOfTier(card: CardState, { tier, expiresOn, sentAt }: DatedSighting): Changes {
  const expiry = expiresOn ? toDbDate(expiresOn) : null;
  if (tier === null) return card.expiresOn || card.tierAsOf ? {} : { expiresOn: expiry };
  const isSame = isSameTier(tier, card.tier);
  if (card.tierAsOf && card.tierAsOf > sentAt)
    return isSame && !card.expiresOn && expiry && expiry > card.tierAsOf ? { expiresOn: expiry } : {};
  if (!isSame) return { tier, tierAsOf: sentAt, expiresOn: expiry };
  const stillHolds = card.expiresOn && card.expiresOn > sentAt ? card.expiresOn : null;
  return { tierAsOf: sentAt, expiresOn: expiry ?? stillHolds };
}

/** What the user typed stays, field by field. What they accepted is as new as the mail that it came from. */
function tierChanges(card: CardState, sighting: DatedSighting): Changes {
  if (sighting.doubt) return {};
  if (card.isTierTyped && sighting.tier && !isSameTier(sighting.tier, card.tier)) return {};
  const isAccepted = card.status === "confirmed" && card.doubt !== null && card.tier !== null;
  const tierAsOf = card.tierAsOf ?? (isAccepted ? card.sourceEmailDate : null);
  const changes = { tierAsOf, ...newsOfTier({ ...card, tierAsOf }, sighting) };
  return card.isExpiryTyped ? { ...changes, expiresOn: card.expiresOn } : changes;
}

export function newCard(number: string, sighting: DatedSighting): CardState {
  const { tier, expiresOn, confidence, doubt, sentAt } = sighting;
  return {
    membershipNumber: number,
    tier,
    tierAsOf: tier && !doubt ? sentAt : null,
    expiresOn: expiresOn ? toDbDate(expiresOn) : null,
    isTierTyped: false,
    isExpiryTyped: false,
    status: isTrusted(sighting) ? "confirmed" : "review",
    confidence,
    doubt,
    sourceEmailDate: sentAt,
  };
}

/** What a mail with the card's whole number changes. A new `sourceEmailDate` makes that mail its source. */
export function seenAgain(card: CardState, sighting: DatedSighting): Changes {
  if (card.status === "rejected" || sighting.doubt) return {};
  // Nothing that a doubted mail said carries over, unless the user has stood by it.
  const isUsers = card.status === "confirmed" || card.isTierTyped || card.isExpiryTyped;
  if (card.doubt && !isUsers) return newCard(card.membershipNumber, sighting);
  const changes = tierChanges(card, sighting);
  if (!isTrusted(sighting)) return changes;
  const isBetterSource =
    card.status === "review" || !card.sourceEmailDate || card.sourceEmailDate < sighting.sentAt;
  return {
    ...changes,
    ...(isBetterSource && { sourceEmailDate: sighting.sentAt }),
    status: "confirmed",
    confidence: Math.max(card.confidence, sighting.confidence),
    doubt: null,
  };
}

/** The one card of a brand that a mail with a masked number, or none, can be about. */
export function cardMeantBy<Card extends CardState>(
  cards: Card[],
  { ending, doubt }: Sighting,
): Card | undefined {
  if (doubt || (ending !== null && ending.length < SHORTEST_TELLING_ENDING)) return undefined;
  const fitting = cards.filter((card) =>
    ending === null
      ? card.status === "confirmed"
      : card.status !== "rejected" &&
        (!card.doubt || card.doubt === "unclear_owner") &&
        card.membershipNumber.endsWith(ending),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** A masked number confirms a whole one that was found elsewhere. It never replaces it. */
export function hintedAt(card: CardState, sighting: DatedSighting): Changes {
  const isCorroborated = card.status === "review" && sighting.ending !== null;
  return {
    ...tierChanges(card, sighting),
    ...(isCorroborated && {
      status: "confirmed",
      doubt: null,
      confidence: Math.max(sighting.confidence, CONFIRM_ABOVE + 1),
    }),
  };
}
