import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { brandSchema } from "@/lib/catalog/loyalty/programs";
import type { MailAddress } from "@/lib/readers/document/message";

/** A number is added by itself only above this confidence. */
export const CONFIRM_ABOVE = 80;

const doubtSchema = z.enum([
  "unknown_sender",
  "partner",
  "no_sender",
  "forged",
  "other_guest",
  "unclear_owner",
  "replaced",
]);

export type Doubt = z.infer<typeof doubtSchema>;

/** Reasons to keep a number waiting for review, whoever is sure of it and however often it is seen. */
export const DOUBTS: Record<Doubt, string> = {
  unknown_sender: "This mail did not come from the program's own address.",
  partner: "This number was in another program's mail.",
  no_sender: "This mail names no sender.",
  forged: "Your mail server reported that this mail's sender is forged.",
  other_guest: "This number seems to belong to someone else.",
  unclear_owner: "The mail does not make clear that this number is yours.",
  replaced: "The mail calls this an earlier number.",
};

/** What one mail says about one membership. */
export const sightingSchema = z.object({
  brand: brandSchema,
  /** Null when the mail masks the number, or gives only a tier. */
  number: z.string().nullable(),
  /** The digits that a masked number leaves showing. */
  ending: z.string().nullable(),
  tier: z.string().nullable(),
  expiresOn: daySchema.nullable(),
  confidence: z.number(),
  doubt: doubtSchema.nullable(),
  /** The lines around it, as the mail has them. */
  evidence: z.string(),
});

export type Sighting = z.infer<typeof sightingSchema>;

/** A mail as the extractor needs it: `text` is its visible text. */
export interface ReadableMail {
  from: MailAddress;
  to: MailAddress[];
  subject: string;
  text: string;
  failedDmarc: boolean;
}

export function isTrusted({ confidence, doubt }: Pick<Sighting, "confidence" | "doubt">): boolean {
  return doubt === null && confidence > CONFIRM_ABOVE;
}
