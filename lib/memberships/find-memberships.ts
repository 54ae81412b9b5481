import type { HotelBrand } from "@/lib/mail/hotel-senders";
import type { MailMessage } from "@/lib/mail/message";
import { visibleText } from "@/lib/mail/read/visible-text";
import { findSightings } from "./extract/find-sightings";
import { isTrusted } from "./extract/sighting";
import { readersOf } from "./readers";

interface FoundMembership {
  brand: HotelBrand;
  number: string;
  tier: string | null;
}

/** The numbers that a scan would confirm from this mail. A bare body has no sender to doubt. */
export function findMemberships(message: MailMessage): FoundMembership[] {
  return findSightings({ ...message, to: readersOf(message), text: visibleText(message) }).flatMap(
    ({ brand, number, tier, confidence, doubt }) =>
      number && isTrusted({ confidence, doubt: doubt === "no_sender" ? null : doubt })
        ? [{ brand, number, tier }]
        : [],
  );
}
