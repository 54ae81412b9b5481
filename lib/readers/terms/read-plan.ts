import type { Day } from "@/lib/base/dates";
import { millsToDecimal } from "@/lib/base/money";
import type { Cadence, Terms } from "@/lib/catalog/terms";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { findCurrency } from "@/lib/readers/receipt/built-in/find-currency";
import { findParties } from "@/lib/readers/receipt/built-in/find-merchant";
import { findOrderIds } from "@/lib/readers/receipt/built-in/find-order-id";
import type { Line } from "@/lib/readers/receipt/text/lines";
import { dayAfter } from "./passages";
import * as words from "./vocabulary";

const AROUND_A_PRICE = 28;

type Plan = NonNullable<Terms["plan"]>;

/** Null when the text names several, as a footer that offers the yearly plan does. */
function cadenceIn(text: string): Cadence | null {
  const [only, another] = words.CADENCE_WORDS.filter(([, pattern]) => pattern.test(text));
  return only && !another ? only[0] : null;
}

/** The price that a charge is said to have, else one with a period after it, else the only one. */
function findPrice(lines: Line[]) {
  const prices = lines.flatMap(({ folded, amounts }) =>
    amounts
      .filter(({ mills, currency, isNegative }) => mills > 0 && currency && !isNegative)
      .map((amount) => ({
        ...amount,
        isLed: words.BEFORE_A_PRICE.test(
          folded.slice(Math.max(0, amount.start - AROUND_A_PRICE), amount.start),
        ),
        isRenewal: words.RENEWS.test(folded),
        cadence: cadenceIn(folded.slice(amount.end, amount.end + AROUND_A_PRICE)),
      })),
  );
  const isOnly = new Set(prices.map(({ mills }) => mills)).size === 1;
  return (
    prices.find(({ isLed, isRenewal }) => isLed && isRenewal) ??
    prices.find(({ cadence }) => cadence) ??
    prices.find(({ isLed }) => isLed || isOnly)
  );
}

const namesAPlan = ({ folded }: Line) => words.A_PLAN.test(folded.replace(words.NO_PLAN, ""));

interface PlanSources {
  mail: OpenedDocument;
  /** The subject first. */
  lines: Line[];
  sentDay: Day;
  userCurrency: string;
  isReceipt: boolean;
}

function kindOf(
  { lines, sentDay, isReceipt }: PlanSources,
  text: string,
): Pick<Plan, "kind" | "chargedOn"> | null {
  const says = (pattern: RegExp) => lines.some(({ folded }) => pattern.test(folded));
  if (!says(words.A_PLAN) && !says(words.A_TRIAL)) return null;
  const renewsOn = dayAfter(words.RENEWS, lines, sentDay);
  if (isReceipt)
    return (renewsOn && lines.some(namesAPlan)) || cadenceIn(text)
      ? { kind: "receipt", chargedOn: renewsOn }
      : null;
  // "If your plan is cancelled" is a footer's, so only the opening counts.
  if (
    (words.FAREWELL.test(lines[0]?.folded ?? "") && findOrderIds(lines).length === 0) ||
    lines
      .slice(0, 6)
      .some(({ folded }) => words.PLAN_ENDED.test(folded) && !/\b(?:if|unless|until)\b/.test(folded))
  )
    return { kind: "ended", chargedOn: null };
  if (says(words.NO_CHARGE_COMING)) return null;
  const endsOn = dayAfter(words.TRIAL_ENDS, lines, sentDay) ?? (says(words.A_TRIAL) ? renewsOn : null);
  if (endsOn) return { kind: "trial", chargedOn: endsOn };
  return renewsOn ? { kind: "renewal", chargedOn: renewsOn } : null;
}

/** What a mail says of a subscription: that it will be charged, and when, or that it has ended. */
export function readPlan(sources: PlanSources): Plan | undefined {
  const { mail, lines, userCurrency, isReceipt } = sources;
  // On a receipt, a period counts only beside the plan's name, or beside a price once a plan has been named.
  const namedAt = lines.findIndex(namesAPlan);
  const telling = lines.filter(
    (line, index) =>
      (!isReceipt || namesAPlan(line) || (line.amounts.length > 0 && namedAt >= 0 && index > namedAt)) &&
      !words.AN_OFFER.test(line.folded),
  );
  const text = telling.map(({ folded }) => folded).join("\n");
  const kind = kindOf(sources, text);
  const merchant = kind && findParties(mail, lines.slice(1)).merchant;
  if (!kind || !merchant) return undefined;
  const found = findPrice(telling);
  const currency =
    found && findCurrency({ printed: found.currency, lines, senderAddress: mail.from.address, userCurrency });
  const price = found && currency ? { amount: millsToDecimal(found.mills, currency), currency } : null;
  return { ...kind, merchant, price, cadence: found?.cadence ?? cadenceIn(text) };
}
