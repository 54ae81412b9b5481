import { type Day, dayIn, toDbDate } from "@/lib/base/dates";
import { AppError, notFound } from "@/lib/base/errors";
import { squash } from "@/lib/base/text";
import { BRANDS, isBrand, isSameNumber, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { Membership } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { removeSample } from "@/lib/platform/users/sample-mode";
import { loadAccount, toCard } from "./cards";
import type { Card, CardChanges, NewCard } from "./contract";

type CardKey = Pick<Membership, "userId" | "brand" | "membershipNumber">;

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
async function claimNumber(
  tx: Tx,
  { userId, brand, membershipNumber }: CardKey,
  exceptId?: string,
): Promise<void> {
  const others = await tx.membership.findMany({ where: { userId, brand, id: { not: exceptId } } });
  const same = others.filter((card) => isSameNumber(brand, card.membershipNumber, membershipNumber));
  if (same.some(({ status }) => status === "confirmed")) {
    throw new AppError("conflict", `You already have that number for ${brand}.`);
  }
  await tx.membership.deleteMany({ where: { userId, id: { in: same.map(({ id }) => id) } } });
}

/** "delta skymiles" is the catalog's Delta. Any other name is kept as typed. */
function typedBrand({ brand, hotelBrand }: CardChanges): string | undefined {
  const typed = brand ?? hotelBrand ?? undefined;
  const isTyped = (name: string) => squash(name) === squash(typed ?? "");
  return BRANDS.find((known) => [known, PROGRAMS[known].name].some(isTyped)) ?? typed;
}

/** A form sends back all that it showed, and only what differs from that is the user's word. */
function typedDetails(shown: Partial<Card>, changes: CardChanges, today: Day) {
  const { expiresOn, balance, pointsExpireOn } = changes;
  const tier = changes.tier === "" ? null : changes.tier;
  const differs = <Value>(typed: Value | undefined, old: Value | undefined) =>
    typed !== undefined && typed !== (old ?? null);
  const asDate = (day?: Day | null) => (day ? toDbDate(day) : null);
  return {
    ...(differs(tier, shown.tier) && { tier, isTierTyped: true }),
    ...(differs(expiresOn, shown.expiresOn) && { expiresOn: asDate(expiresOn), isExpiryTyped: true }),
    ...(differs(balance, shown.balance) && {
      typedBalance: balance,
      typedBalanceOn: asDate(balance === null ? null : today),
    }),
    ...(differs(pointsExpireOn, shown.pointsExpireOn) && { typedPointsExpiry: asDate(pointsExpireOn) }),
  };
}

async function changeCards(userId: string, change: (tx: Tx) => Promise<Membership>): Promise<Card> {
  return toCard(await transaction(userId, change), await loadAccount(userId));
}

export async function addCard(userId: string, typed: NewCard & { id?: string }): Promise<Card> {
  const { id, membershipNumber, kind } = typed;
  const brand = typedBrand(typed);
  if (!brand) throw new AppError("invalid", "Name the program.");
  const details = typedDetails({}, typed, dayIn((await getUser(userId)).timeZone));
  return changeCards(userId, async (tx) => {
    await removeSample(tx, userId);
    const key = { userId, brand, membershipNumber };
    await claimNumber(tx, key);
    return tx.membership.create({
      data: { id, ...key, ...TYPED_BY_HAND, ...details, kind: isBrand(brand) ? null : kind },
    });
  });
}

/** The number that the user corrected is remembered as rejected, or the next scan would bring it back. */
async function renumber(tx: Tx, card: Membership, key: CardKey): Promise<void> {
  const { id, userId, brand, membershipNumber, confidence } = card;
  await claimNumber(tx, key, id);
  await tx.membership.update({
    where: { id },
    data: { ...key, ...TYPED_BY_HAND, isPrimary: card.isPrimary && key.brand === brand },
  });
  const isRespelled = key.brand === brand && isSameNumber(brand, membershipNumber, key.membershipNumber);
  if (!card.sourceEmailId || isRespelled) return;
  await tx.membership.create({ data: { userId, brand, membershipNumber, confidence, status: "rejected" } });
}

/** A number typed over a sample card's is the user's own card, which keeps only what they typed. */
function typedOverSample(shown: Card, changes: CardChanges): NewCard | null {
  const { membershipNumber, expiresOn, kind } = changes;
  if (!shown.isSample || !membershipNumber || membershipNumber === shown.membershipNumber) return null;
  const own = <Field extends "tier" | "balance" | "pointsExpireOn">(field: Field) =>
    Object.is(changes[field], shown[field]) ? undefined : changes[field];
  const details = { tier: own("tier"), balance: own("balance"), pointsExpireOn: own("pointsExpireOn") };
  return { brand: typedBrand(changes) ?? shown.brand, kind, membershipNumber, expiresOn, ...details };
}

async function findRow(tx: Tx, where: { userId: string; id: string }): Promise<Membership> {
  const card = await tx.membership.findFirst({ where });
  if (!card) throw notFound("card");
  return card;
}

export async function changeCard(ref: { userId: string; id: string }, changes: CardChanges): Promise<Card> {
  const { userId, id } = ref;
  const account = await loadAccount(userId);
  const shown = toCard(await findRow(db(), ref), account);
  const own = typedOverSample(shown, changes);
  if (own) return addCard(userId, { ...own, id });
  return changeCards(userId, async (tx) => {
    const card = await findRow(tx, ref);
    const { membershipNumber = card.membershipNumber, kind, status, isPrimary } = changes;
    const brand = typedBrand(changes) ?? card.brand;
    if (brand !== card.brand || membershipNumber !== card.membershipNumber) {
      await renumber(tx, card, { userId, brand, membershipNumber });
    }
    if (isPrimary) await tx.membership.updateMany({ where: { userId, brand }, data: { isPrimary: false } });
    const details = typedDetails(shown, changes, dayIn(account.timeZone));
    return tx.membership.update({
      where: { id },
      data: { ...details, kind: isBrand(brand) ? null : kind, status, isPrimary },
    });
  });
}
