import { fromDbDate, toDbDate } from "@/lib/dates";
import { lockUser, type Tx, transaction } from "@/lib/db";
import type { Membership } from "@/lib/db/generated/client";
import { AppError, notFound } from "@/lib/errors";
import { getUser } from "@/lib/users";
import { toCard } from "./cards";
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
  isSample: false,
} as const;

/** Makes room for a number that the user types, which outranks one rejected or waiting for review. */
async function claimNumber(tx: Tx, key: CardKey): Promise<void> {
  if (await tx.membership.count({ where: { ...key, status: "confirmed" } })) {
    throw new AppError("conflict", `You already have a ${key.hotelBrand} card with that number.`);
  }
  await tx.membership.deleteMany({ where: key });
}

async function changeCards(userId: string, change: (tx: Tx) => Promise<Membership>): Promise<Card> {
  const { timeZone } = await getUser(userId);
  return transaction(async (tx) => {
    await lockUser(tx, userId, "cards");
    return toCard(await change(tx), timeZone);
  });
}

export function addCard(
  userId: string,
  { hotelBrand, membershipNumber, tier, expiresOn }: NewCard,
): Promise<Card> {
  return changeCards(userId, async (tx) => {
    const key = { userId, hotelBrand, membershipNumber };
    await claimNumber(tx, key);
    const details = { tier: tier || null, expiresOn: expiresOn ? toDbDate(expiresOn) : null };
    return tx.membership.create({
      data: { ...key, ...TYPED_BY_HAND, ...details, isEdited: Boolean(tier || expiresOn) },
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
  const { userId, hotelBrand, membershipNumber, confidence, isSample } = card;
  await tx.membership.create({
    data: { userId, hotelBrand, membershipNumber, confidence, isSample, status: "rejected" },
  });
}

function typedDetails(card: Membership, changes: CardChanges) {
  const expiry = card.expiresOn && fromDbDate(card.expiresOn);
  const { tier = card.tier, expiresOn = expiry } = changes;
  if ((tier || null) === card.tier && expiresOn === expiry) return {};
  return { tier: tier || null, expiresOn: expiresOn ? toDbDate(expiresOn) : null, isEdited: true };
}

export function changeCard(
  { userId, id }: { userId: string; id: string },
  changes: CardChanges,
): Promise<Card> {
  return changeCards(userId, async (tx) => {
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
