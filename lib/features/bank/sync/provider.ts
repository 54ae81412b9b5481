import type { Day } from "@/lib/base/dates";
import type { Listing } from "@/lib/readers/statement/listing";
import type { Stretch } from "../overlap/stretches";

interface ListRequest {
  /** By posting date. */
  days: Stretch;
  timeZone: string;
  today: Day;
}

/**
 * A service that reads a user's banks. It throws an AppError for the user: "forbidden" when only connecting
 * again helps, "unavailable" or "rate_limited" when the fault may pass by itself.
 */
export interface Provider {
  /** In any 24 hours, for one connection. */
  requestsPerDay: number;
  /** The most days that one request may ask for. */
  daysPerRequest: number;
  /** Trades what the user pasted for lasting credentials. It may work only once. */
  claim(token: string): Promise<string>;
  /** Every account, with its rows of those days and its holds. Takes one request. */
  list(credentials: string, request: ListRequest): Promise<Listing>;
}
