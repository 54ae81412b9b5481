import { fromDbDate, toDbDate } from "@/lib/base/dates";
import { AppError, notFound } from "@/lib/base/errors";
import { brandSchema } from "@/lib/catalog/loyalty/programs";
import { db, lockUser, type Tx, transaction } from "@/lib/platform/db";
import type { Membership } from "@/lib/platform/db/generated/client";
import { hasSample, removeSample } from "@/lib/platform/users/sample-mode";
import { loadAccount, toCard } from "./cards";
import type { Card, CardChanges, NewCard } from "./contract";

type CardKey = Pick<Membership, "userId" | "hotelBrand" | "membershipNumber">;

const TYPED_BY_HAND = {
  status: "confirmed",
  confidence: 100,
  doubt: null,
  evidence: null,
  engine: null,
  sourceEmailId: null,
  sourceEmailDate: null,
  sourceEmailSubject: null,
  sourceEmailFrom: null,
} as const;

/** Makes room for a number that the user types, which outranks one rejected or waiting for review. */
async function claimNumber(tx: Tx, key: CardKey): Promise<void> {
  if (await tx.membership.count({ where: { ...key, status: "confirmed" } })) {
    throw new AppError("conflict", `You already have a ${key.hotelBrand} card with that number.`);
  }
  await tx.membership.deleteMany({ where: key });
}

async function changeCards(userId: string, change: (tx: Tx) => Promise<Membership>): Promise<Card> {
  return toCard(await transaction(change), await loadAccount(userId));
}

export function addCard(
  userId: string,
  { id, hotelBrand, membershipNumber, tier, expiresOn }: NewCard & { id?: string },
): Promise<Card> {
  return changeCards(userId, async (tx) => {
    await removeSample(tx, userId);
    await lockUser(tx, userId, "cards");
    const key = { userId, hotelBrand, membershipNumber };
    await claimNumber(tx, key);
    const details = { tier: tier || null, expiresOn: expiresOn ? toDbDate(expiresOn) : null };
    return tx.membership.create({
      data: { id, ...key, ...TYPED_BY_HAND, ...details, isEdited: Boolean(tier || expiresOn) },
    });
  });
}

/** The number that the user corrected is remembered as rejected, or the next scan would bring it back. */
async function renumber(tx: Tx, card: Membership, key: CardKey): Promise<void> {
  await claimNumber(tx, key);
  await tx.membership.update({
    where: { id: card.id },
    data: { ...key, ...TYPED_BY_HAND, isPrimary: false },
  });
  if (!card.sourceEmailId) return;
  const { userId, hotelBrand, membershipNumber, confidence } = card;
  await tx.membership.create({
    data: { userId, hotelBrand, membershipNumber, confidence, status: "rejected" },
  });
}

function typedDetails(card: Membership, changes: CardChanges) {
  const expiry = card.expiresOn && fromDbDate(card.expiresOn);
  const { tier = card.tier, expiresOn = expiry } = changes;
  if ((tier || null) === card.tier && expiresOn === expiry) return {};
  return { tier: tier || null, expiresOn: expiresOn ? toDbDate(expiresOn) : null, isEdited: true };
}

/** A number typed over a sample card's is the user's own card, which keeps only what they typed. */
async function typedOverSample(userId: string, id: string, changes: CardChanges): Promise<NewCard | null> {
  const { membershipNumber, tier, expiresOn } = changes;
  if (!membershipNumber || !(await hasSample(userId))) return null;
  const card = await db().membership.findFirst({ where: { id, userId } });
  if (!card || card.membershipNumber === membershipNumber) return null;
  const hotelBrand = changes.hotelBrand ?? brandSchema.parse(card.hotelBrand);
  return { hotelBrand, membershipNumber, tier: tier === card.tier ? null : tier, expiresOn };
}

export async function changeCard(
  { userId, id }: { userId: string; id: string },
  changes: CardChanges,
): Promise<Card> {
  const own = await typedOverSample(userId, id, changes);
  if (own) return addCard(userId, { ...own, id });
  return changeCards(userId, async (tx) => {
    await lockUser(tx, userId, "cards");
    const card = await tx.membership.findFirst({ where: { id, userId } });
    if (!card) throw notFound("card");
    const {
      hotelBrand = card.hotelBrand,
      membershipNumber = card.membershipNumber,
      status,
      isPrimary,
    } = changes;
    if (hotelBrand !== card.hotelBrand || membershipNumber !== card.membershipNumber) {
      await renumber(tx, card, { userId, hotelBrand, membershipNumber });
    }
    if (isPrimary)
      await tx.membership.updateMany({ where: { userId, hotelBrand }, data: { isPrimary: false } });
    return tx.membership.update({
      where: { id },
      data: { ...typedDetails(card, changes), status, isPrimary },
    });
  });
}
