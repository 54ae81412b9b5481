import { z } from "zod";
import type { Tx } from "@/lib/platform/db";
import { sightingSchema } from "@/lib/readers/loyalty/sighting";
import { cardMeantBy, hintedAt, newCard, seenAgain } from "./merge";

/** A sighting as a scan keeps it. */
export const findSchema = sightingSchema.extend({ sentAt: z.coerce.date() });

export type Find = z.infer<typeof findSchema>;

export interface Source {
  emailId: string;
  subject: string;
  fromAddress: string;
  engine: string;
}

/** Saves each whole number that one mail showed. The caller holds the user's lock. */
export async function saveNumbers(tx: Tx, userId: string, sightings: Find[], source: Source) {
  for (const sighting of sightings) {
    if (!sighting.number) continue;
    const key = { userId, hotelBrand: sighting.brand, membershipNumber: sighting.number };
    const card = await tx.membership.findUnique({ where: { userId_hotelBrand_membershipNumber: key } });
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
        data: { ...key, ...newCard(sighting.number, sighting), ...citation },
      });
    } else {
      const changes = seenAgain(card, sighting);
      const data = { ...changes, ...(changes.sourceEmailDate && citation) };
      await tx.membership.update({ where: { id: card.id }, data });
    }
  }
}

/** Applies sightings that have no whole number to the cards they are about. Harmless to repeat. */
export async function applyHints(tx: Tx, userId: string, hints: Find[]) {
  for (const hint of hints) {
    const cards = await tx.membership.findMany({
      where: { userId, hotelBrand: hint.brand },
    });
    const card = cardMeantBy(cards, hint);
    if (card) await tx.membership.update({ where: { id: card.id }, data: hintedAt(card, hint) });
  }
}
