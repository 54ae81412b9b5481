import { dayIn, fromDbDate } from "@/lib/base/dates";
import { type HotelBrand, hotelBrandOfSender } from "@/lib/catalog/loyalty/hotel-senders";
import { brandSchema, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { listDocuments } from "@/lib/features/documents";
import { db, type Tx } from "@/lib/platform/db";
import type { Membership } from "@/lib/platform/db/generated/client";
import { Prisma } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { DOUBTS, sightingSchema } from "@/lib/readers/loyalty/sighting";
import type { Card } from "./contract";
import { isSourceOf, type MailTrace } from "./forget-mail";

const UNSURE = "The mail does not say clearly that this is a membership number.";

interface Account {
  timeZone: string;
  isSample: boolean;
  deletedMail: MailTrace[];
}

export function toCard(row: Membership, { timeZone, isSample, deletedMail }: Account): Card {
  const source = deletedMail.some((mail) => isSourceOf(row, mail)) ? null : row;
  const hotelBrand = brandSchema.parse(row.hotelBrand);
  const doubt = sightingSchema.shape.doubt.parse(row.doubt);
  const status = row.status === "confirmed" ? "confirmed" : "review";
  return {
    id: row.id,
    hotelBrand,
    programName: PROGRAMS[hotelBrand].name,
    membershipNumber: row.membershipNumber,
    tier: row.tier,
    expiresOn: row.expiresOn && fromDbDate(row.expiresOn),
    status,
    confidence: row.confidence,
    isPrimary: row.isPrimary,
    reviewReason: status === "confirmed" ? null : doubt ? DOUBTS[doubt] : UNSURE,
    evidence: source?.evidence ?? null,
    sourceEmailId: source?.sourceEmailId ?? null,
    sourceEmailDate: row.sourceEmailDate && dayIn(timeZone, row.sourceEmailDate),
    sourceEmailSubject: source?.sourceEmailSubject ?? null,
    sourceEmailFrom: source?.sourceEmailFrom ?? null,
    engine: row.engine,
    extractedAt: row.extractedAt.toISOString(),
    isSample,
  };
}

export async function loadAccount(userId: string): Promise<Account> {
  const [{ timeZone }, isSample, deletedMail] = await Promise.all([
    getUser(userId),
    hasSample(userId),
    listDocuments(userId, { isHidden: true }),
  ]);
  return { timeZone, isSample, deletedMail };
}

async function findCards(
  userId: string,
  args: Pick<Prisma.MembershipFindManyArgs, "where" | "orderBy" | "take">,
) {
  const where = { status: { not: "rejected" }, ...args.where, userId } satisfies Prisma.MembershipWhereInput;
  const [rows, account] = await Promise.all([
    db().membership.findMany({ ...args, where }),
    loadAccount(userId),
  ]);
  return rows.map((row) => toCard(row, account));
}

/** Within a brand: the primary card, then the one most recently seen in mail. */
const BEST_FIRST = [
  { hotelBrand: "asc" },
  { isPrimary: "desc" },
  { sourceEmailDate: "desc" },
  { id: "asc" },
] satisfies Prisma.MembershipOrderByWithRelationInput[];

export const listCards = (userId: string): Promise<Card[]> => findCards(userId, { orderBy: BEST_FIRST });

export const listCardsToReview = (userId: string): Promise<Card[]> =>
  findCards(userId, { where: { status: "review" }, orderBy: BEST_FIRST });

/** In the order in which they were found, for paging. */
export function listCardsAfter({
  userId,
  afterId,
  take,
}: {
  userId: string;
  afterId?: string;
  take: number;
}) {
  return findCards(userId, { where: { id: { gt: afterId } }, orderBy: { id: "asc" }, take });
}

function brandOfSite(website: string): HotelBrand | null {
  const url = website.includes("://") ? website : `https://${website}`;
  return URL.canParse(url) ? hotelBrandOfSender(new URL(url).hostname) : null;
}

/** The card to use on a hotel's own site, given as a host or a URL. Never a sample, nor on a look-alike. */
export async function findCardForSite({
  userId,
  website,
}: {
  userId: string;
  website: string;
}): Promise<Card | null> {
  const hotelBrand = brandOfSite(website.trim());
  if (!hotelBrand) return null;
  const [card] = await findCards(userId, {
    where: { hotelBrand, status: "confirmed" },
    orderBy: BEST_FIRST,
    take: 1,
  });
  return card && !card.isSample ? card : null;
}

/** A deleted card keeps its row, so that no scan brings it back, and is not counted. */
export const countCards = (userId: string, tx: Tx): Promise<number> =>
  tx.membership.count({ where: { userId, status: { not: "rejected" } } });

export const cardsToReviewSql = (userId: string): Prisma.Sql =>
  Prisma.sql`SELECT id FROM "Membership" WHERE "userId" = ${userId} AND status = 'review'`;

/** A deleted card keeps its row, so that no scan brings it back. */
export const hasCardRows = async (userId: string, tx: Tx): Promise<boolean> =>
  (await tx.membership.count({ where: { userId } })) > 0;
