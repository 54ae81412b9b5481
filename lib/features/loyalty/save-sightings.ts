import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { groupBy } from "@/lib/base/collections";
import { isSameNumber } from "@/lib/catalog/loyalty/programs";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import type { Tx } from "@/lib/platform/db";
import type { LoyaltyReading } from "@/lib/readers/loyalty/read-loyalty";
import { sightingSchema } from "@/lib/readers/loyalty/sighting";
import { cardMeantBy, hintedAt, newCard, seenAgain } from "./merge";

/** A sighting as a scan keeps it. */
export const findSchema = sightingSchema.extend({ sentAt: z.coerce.date() });

export type Find = z.infer<typeof findSchema>;

interface Source {
  emailId: string;
  subject: string;
  fromAddress: string;
  engine: string;
}

/** Saves each whole number that one mail showed. */
async function saveNumbers(tx: Tx, userId: string, sightings: Find[], source: Source) {
  for (const sighting of sightings) {
    if (!sighting.number) continue;
    const { brand, number } = sighting;
    const cards = await tx.membership.findMany({ where: { userId, brand } });
    const card = cards.find(({ membershipNumber }) => isSameNumber(brand, membershipNumber, number));
    const citation = {
      sourceEmailId: source.emailId,
      sourceEmailSubject: source.subject,
      sourceEmailFrom: source.fromAddress,
      evidence: sighting.evidence,
      engine: source.engine,
      extractedAt: new Date(),
    };
    if (!card) {
      await tx.membership.create({
        data: { userId, brand, ...newCard(number, sighting), ...citation },
      });
    } else {
      const changes = seenAgain(card, sighting);
      const data = { ...changes, ...(changes.sourceEmailDate && citation) };
      if (!isDeepStrictEqual({ ...card, ...data }, card))
        await tx.membership.update({ where: { id: card.id }, data });
    }
  }
}

/** One mail, and all that it says. */
export interface ReadMail extends Omit<Source, "engine"> {
  sentAt: Date;
  finds: Find[];
  report: LoyaltyReading["report"];
}

/** Saves a mail's whole numbers and its report on points. Harmless to repeat. */
export async function saveReadMail(tx: Tx, userId: string, mail: ReadMail, engine = BUILT_IN): Promise<void> {
  await saveNumbers(tx, userId, mail.finds, { ...mail, engine });
  if (!mail.report) return;
  const { brand, ...facts } = mail.report;
  const key = {
    userId,
    sourceEmailDate: mail.sentAt,
    sourceEmailFrom: mail.fromAddress,
    sourceEmailSubject: mail.subject,
  };
  await tx.pointsReport.upsert({
    where: { mail: key },
    create: { ...key, brand, facts, sourceEmailId: mail.emailId },
    update: { brand, facts },
  });
}

/** Applies the sightings that have no whole number to the cards they are about. Harmless to repeat. */
export async function applyHints(tx: Tx, userId: string, finds: Find[]) {
  const hints = finds.filter(({ number }) => number === null);
  for (const [brand, own] of groupBy(hints, (hint) => hint.brand)) {
    const cards = await tx.membership.findMany({ where: { userId, brand } });
    for (const hint of own) {
      const card = cardMeantBy(cards, hint);
      const data = card && hintedAt(card, hint);
      if (!card || isDeepStrictEqual({ ...card, ...data }, card)) continue;
      Object.assign(card, await tx.membership.update({ where: { id: card.id }, data: { ...data } }));
    }
  }
}
