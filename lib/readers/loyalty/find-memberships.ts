import type { Kind } from "@/lib/catalog/loyalty/program";
import { type Brand, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import type { MailMessage } from "@/lib/readers/document/message";
import { visibleText } from "@/lib/readers/document/visible-text";
import { findSightings } from "./find-sightings";
import { readersOf } from "./recipients";
import { isTrusted } from "./sighting";

interface FoundMembership {
  kind: Kind;
  brand: Brand;
  number: string;
  tier: string | null;
}

/** The numbers that a scan would confirm from this mail. A bare body has no sender to doubt. */
export function findMemberships(message: MailMessage): FoundMembership[] {
  return findSightings({ ...message, to: readersOf(message), text: visibleText(message) }).flatMap(
    ({ brand, number, tier, confidence, doubt }) =>
      number && isTrusted({ confidence, doubt: doubt === "no_sender" ? null : doubt })
        ? [{ kind: PROGRAMS[brand].kind, brand, number, tier }]
        : [],
  );
}
