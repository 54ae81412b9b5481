import { groupBy } from "@/lib/base/collections";
import { dayIn, fromDbDate } from "@/lib/base/dates";
import { type Brand, programOf } from "@/lib/catalog/loyalty/programs";
import { brandOfSender } from "@/lib/catalog/loyalty/senders";
import { listDocuments } from "@/lib/features/documents";
import { db, type Tx } from "@/lib/platform/db";
import type { Membership } from "@/lib/platform/db/generated/client";
import { Prisma } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { reportSchema } from "@/lib/readers/loyalty/report";
import { DOUBTS, sightingSchema } from "@/lib/readers/loyalty/sighting";
import { type Card, cardKindSchema, type Points } from "./contract";
import { isSourceOf, type MailTrace } from "./forget-mail";
import { cardOfReport, type DatedReport, pointsOf } from "./points";

const UNSURE = "The mail does not say clearly that this is a membership number.";

interface Account {
  timeZone: string;
  isSample: boolean;
  deletedMail: MailTrace[];
  /** By the id of their card, newest first. */
  reports: Map<string | undefined, DatedReport[]>;
}

function pointsOfRow(row: Membership, { timeZone, reports }: Account): Points {
  const { brand, tier, typedBalance: balance, typedBalanceOn, typedPointsExpiry } = row;
  const typedBalance =
    balance !== null && typedBalanceOn ? { balance, date: fromDbDate(typedBalanceOn) } : null;
  const typedExpiry = typedPointsExpiry && fromDbDate(typedPointsExpiry);
  return pointsOf({ brand, tier, typedBalance, typedExpiry }, reports.get(row.id) ?? [], dayIn(timeZone));
}

export function toCard(row: Membership, account: Account): Card {
  const { timeZone, isSample, deletedMail } = account;
  const source = deletedMail.some((mail) => isSourceOf(row, mail)) ? null : row;
  const { brand } = row;
  const program = programOf(brand);
  const kind = program?.kind ?? cardKindSchema.parse(row.kind ?? "other");
  const doubt = sightingSchema.shape.doubt.parse(row.doubt);
  const status = row.status === "confirmed" ? "confirmed" : "review";
  return {
    id: row.id,
    kind,
    brand,
    hotelBrand: kind === "hotel" ? brand : null,
    programName: program?.name ?? brand,
    membershipNumber: row.membershipNumber,
    tier: row.tier,
    expiresOn: row.expiresOn && fromDbDate(row.expiresOn),
    ...pointsOfRow(row, account),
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

async function loadReports(userId: string, timeZone: string, deletedMail: MailTrace[]) {
  const where = { userId };
  const [rows, cards] = await Promise.all([
    db().pointsReport.findMany({
      where,
      orderBy: [{ sourceEmailDate: "desc" }, { sourceEmailSubject: "asc" }],
    }),
    db().membership.findMany({ where }),
  ]);
  const byBrand = groupBy(cards, ({ brand }) => brand);
  const reports = rows.map((row) => {
    const isDeleted = deletedMail.some((mail) => isSourceOf(row, mail));
    return {
      ...reportSchema.parse(row.facts),
      brand: row.brand,
      day: dayIn(timeZone, row.sourceEmailDate),
      source: isDeleted ? null : { emailId: row.sourceEmailId, subject: row.sourceEmailSubject },
    };
  });
  return groupBy(reports, (report) => cardOfReport(byBrand.get(report.brand) ?? [], report)?.id);
}

export async function loadAccount(userId: string): Promise<Account> {
  const [{ timeZone }, isSample, deletedMail] = await Promise.all([
    getUser(userId),
    hasSample(userId),
    listDocuments(userId, { isHidden: true }),
  ]);
  return { timeZone, isSample, deletedMail, reports: await loadReports(userId, timeZone, deletedMail) };
}

async function findCards(
  userId: string,
  args: Pick<Prisma.MembershipFindManyArgs, "where" | "orderBy" | "take">,
) {
  const where = { status: { not: "rejected" }, ...args.where, userId } satisfies Prisma.MembershipWhereInput;
  const rows = await db().membership.findMany({ ...args, where });
  if (rows.length === 0) return [];
  const account = await loadAccount(userId);
  return rows.map((row) => toCard(row, account));
}

/** Within a brand: the primary card, then the one most recently seen in mail. */
const BEST_FIRST = [
  { brand: "asc" },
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

function brandOfSite(website: string): Brand | null {
  const url = website.includes("://") ? website : `https://${website}`;
  return URL.canParse(url) ? brandOfSender(new URL(url).hostname) : null;
}

/** The card to use on a program's own site, given as a host or a URL. Never a sample, nor on a look-alike. */
export async function findCardForSite({
  userId,
  website,
}: {
  userId: string;
  website: string;
}): Promise<Card | null> {
  const brand = brandOfSite(website.trim());
  if (!brand) return null;
  const [card] = await findCards(userId, {
    where: { brand, status: "confirmed" },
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
