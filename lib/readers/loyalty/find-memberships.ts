import type { HotelBrand } from "@/lib/catalog/loyalty/hotel-senders";
import type { MailMessage } from "@/lib/readers/document/message";
import { visibleText } from "@/lib/readers/document/visible-text";
import { findSightings } from "./find-sightings";
import { readersOf } from "./recipients";
import { isTrusted } from "./sighting";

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
