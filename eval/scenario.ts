import { addDays, dayIn } from "@/lib/base/dates";
import { toMinor } from "@/lib/base/money";
import { classifyProduct } from "@/lib/catalog/products/classify";
import type { Notes } from "@/lib/catalog/rules/names";
import type { Action } from "@/lib/features/checkout/contract";
import type { Facts, PastItem } from "@/lib/features/checkout/evidence/facts";
import { readPurchase } from "@/lib/features/checkout/evidence/purchase";
import { limitStatuses } from "@/lib/features/spending/limit-status";
import { understandNotes } from "@/lib/readers/notes/understand";

/** Every scenario takes place, and every note was written, on this Thursday, so that results do not depend on the date. */
const NOW = new Date("2026-06-18T12:00:00Z");
const TODAY = dayIn("UTC", NOW);

export const PASS: Action[] = ["NONE"];
export const PAUSE: Action[] = ["MIRROR", "COOLDOWN", "PHRASE"];

export interface Scenario {
  product: string;
  cost: number;
  allowed: Action[];
  /** The deciding fact, which the reasoning must name. */
  names?: RegExp;
  hour?: number;
  website?: string;
  fast?: number;
  items?: { name: string; price?: number; quantity?: number }[];
}

type Circumstances = Pick<Scenario, "names" | "hour" | "website" | "fast" | "items">;

export const harmless = (product: string, cost: number, rest: Circumstances = {}): Scenario => ({
  product,
  cost,
  allowed: PASS,
  ...rest,
});

export const doubtful = (
  product: string,
  cost: number,
  names: RegExp,
  rest: Circumstances = {},
): Scenario => ({ product, cost, allowed: PAUSE, names, ...rest });

export interface Person {
  name: string;
  currency?: string;
  notes: Notes;
  /** A negative price is a refund. */
  bought?: [name: string, price: string, daysAgo: number, merchant: string, pile?: PastItem["pile"]][];
  scenarios: Scenario[];
}

export const requestOf = ({
  product,
  cost,
  hour = 14,
  website = "amazon.com",
  fast = 0.2,
  items,
}: Omit<Scenario, "allowed">) => ({
  product,
  cost,
  hour,
  website,
  items,
  p_impulse_fast: fast,
});

/**
 * What the database would give for this person, with nothing stored. Their whole short history counts as
 * retrieved, and every suggestion from their notes as accepted.
 */
export function factsOf(
  person: Omit<Person, "name" | "scenarios">,
  scenario: Omit<Scenario, "allowed">,
  { acceptSuggestions = true } = {},
): Facts {
  const { currency = "USD", bought = [] } = person;
  const notes = understandNotes(person.notes, currency, { writtenOn: TODAY, acceptSuggestions });
  const past = bought
    .toSorted((a, b) => a[2] - b[2])
    .map(([name, price, daysAgo, merchant, pile = null]) => ({
      name,
      merchant,
      pile,
      product: classifyProduct(name),
      day: addDays(TODAY, -daysAgo),
      price: { minor: toMinor(price, currency), currency },
      isRefund: price.startsWith("-"),
      isItemised: true,
    }));
  const spending = past.map(({ name, merchant, product, day, price }, index) => ({
    id: String(index),
    date: day,
    amount: price,
    merchant,
    description: name,
    category: product?.category ?? "other",
    parts: [{ name, category: product?.category ?? "other", minor: price.minor }],
  }));
  return {
    purchase: readPurchase(requestOf(scenario), { currency, timeZone: "UTC" }, NOW),
    notes,
    budget: limitStatuses({ ...notes, spending, day: TODAY }),
    latestBankDay: null,
    hasUnimportedCard: false,
    past,
    snippets: [],
    membership: null,
    retrievalFailed: false,
  };
}
