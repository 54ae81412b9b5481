import { formatDay } from "@/lib/base/dates";
import { formatMoney, toMinor } from "@/lib/base/money";
import { classifyProduct } from "@/lib/catalog/products/classify";
import type { Reading } from "./reading";

type Facts = Pick<Reading, "kind" | "merchant" | "items">;

const MAX_NAME_LENGTH = 48;
const NAMED_ITEMS = 2;

/** Shops stuff titles with keywords. What the thing is comes before the first break, unless a brand does. */
function shortName(name: string): string {
  const [first = name, second = ""] = name.split(/, | [|–—-] | \(| \[/);
  const kind = classifyProduct(name)?.kind;
  const namesIt = (text: string) => kind !== undefined && classifyProduct(text)?.kind === kind;
  const head = namesIt(second) && !namesIt(first) ? `${first} ${second}` : first;
  if (head.length <= MAX_NAME_LENGTH) return head;
  const start = head.slice(0, MAX_NAME_LENGTH).replace(/\s+\S*$/, "");
  const noun = head.slice(start.length).split(" ").findLast(namesIt);
  return noun && !start.includes(noun) ? `${start}… ${noun}` : `${start}…`;
}

/** "Desk lamp, Bulb and 2 more from Acme" */
export function describe({ kind, merchant, items }: Facts): string {
  const names = [...new Set(items.map(({ name }) => shortName(name)))];
  const rest = names.length - NAMED_ITEMS;
  const things =
    rest > 0 ? `${names.slice(0, NAMED_ITEMS).join(", ")} and ${rest} more` : names.join(" and ");
  const what = kind === "refund" ? `Refund${things && ` for ${things}`}` : things || "Purchase";
  return merchant ? `${what} from ${merchant}` : what;
}

const NOUNS = { purchase: "Purchase", refund: "Refund", cancellation: "Cancellation" };

/** The facts of a reading as plain prose, with `details` taken from the mail. */
export function narrate(
  reading: Omit<Reading, "description" | "emailContext">,
  details: string[] = [],
): string {
  const { kind, merchant, total, currency, date, orderId, processor, stayFrom, stayUntil } = reading;
  const amount = total && currency ? formatMoney({ minor: toMinor(total, currency), currency }) : total;
  const opening = [
    NOUNS[kind],
    amount && `of ${amount}`,
    merchant && `from ${merchant}`,
    date && `on ${formatDay(date)}`,
  ];
  return [
    opening.filter(Boolean).join(" "),
    orderId && `Reference ${orderId}`,
    ...details,
    processor && `Paid through ${processor}`,
    stayFrom && stayUntil && `Booked for ${formatDay(stayFrom)} to ${formatDay(stayUntil)}`,
    reading.payLater && "To be paid later",
  ]
    .filter(Boolean)
    .map((sentence) => `${sentence}.`)
    .join(" ");
}
