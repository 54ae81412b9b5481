// Whether a plan stands cancelled: by the user's word or its merchant's mail, until it is taken up again.
import { addDays, type Day } from "@/lib/base/dates";
import { moneyOf } from "@/lib/base/money";
import { compareMerchants, merchantFromName, sellsManyKinds } from "@/lib/catalog/merchants";
import type { StatedTerms } from "@/lib/features/documents";
import type { Recurring, Sources } from "./assemble";
import { CADENCES, nextAfter } from "./find-plans";

/** A charge shows this much later than it was made. */
const POSTING_DAYS = 3;

export const isSameMerchant = (a: string, b: string): boolean =>
  compareMerchants(merchantFromName(a), merchantFromName(b)) === "same";

export const statedPlans = (terms: StatedTerms[]) =>
  terms.flatMap(({ plan, ...document }) => (plan ? { ...document, ...plan } : []));

/** The day of a mail that ended this plan, if it is the merchant's last word and can mean no other plan. */
function endedByMail(plan: Recurring, all: Recurring[], { mails }: Sources): Day | null {
  const isOwn = ({ merchant }: (typeof mails)[number]) => isSameMerchant(merchant, plan.merchant);
  if (!mails.some((mail) => mail.kind === "ended" && isOwn(mail)) || sellsManyKinds(plan.merchant))
    return null;
  const own = mails.filter(isOwn);
  const last = own.at(-1);
  // The user has said that it charges after that mail.
  if (last?.kind !== "ended" || (plan.choice?.chargedOn ?? "") > last.sentOn) return null;
  const prices = [plan, ...plan.prices].map(({ minor }) => minor);
  const isOnlyPlan =
    !all.some((other) => other !== plan && other.merchantId === plan.merchantId) &&
    own.every(({ price }) => !price || prices.includes(moneyOf(price).minor));
  return isOnlyPlan ? last.sentOn : null;
}

/** A plan that was never stopped charges when it is due. Somebody who came back is charged after a gap. */
function wasTakenUpAgain(plan: Recurring, endedOn: Day, { histories }: Sources): boolean {
  // A last bill for what was metered comes when it likes.
  if (plan.varies) return false;
  const own = new Set(plan.payments.map(({ id }) => id));
  const history = histories.find(
    (each) => each.merchantId === plan.merchantId && each.currency === plan.currency,
  );
  const payments = history?.payments.filter(({ id, minor }) => own.has(id) || minor === plan.minor) ?? [];
  const before = payments.findLast(({ day }) => day <= endedOn);
  const after = payments.find(({ day }) => day > endedOn);
  const due = nextAfter(before?.day ?? endedOn, plan.cadence);
  return after !== undefined && after.day > addDays(due, CADENCES[plan.cadence].slack);
}

/** The last day on which a charge is still in order. One that shows just after a mail may have been made before it. */
export const lastDayToCharge = ({ choice }: Recurring, cancelledOn: Day): Day =>
  choice?.cancelledOn ? cancelledOn : addDays(cancelledOn, POSTING_DAYS);

export function cancellationOf(
  plan: Recurring,
  all: Recurring[],
  sources: Sources,
): Pick<Recurring, "cancelledOn" | "isEndedByMail"> {
  const mailedOn = endedByMail(plan, all, sources);
  const stands = (day?: Day | null) => day && !wasTakenUpAgain(plan, lastDayToCharge(plan, day), sources);
  const cancelledOn = plan.choice?.isNotOne ? null : [plan.choice?.cancelledOn, mailedOn].find(stands);
  return { cancelledOn: cancelledOn ?? null, isEndedByMail: Boolean(stands(mailedOn)) };
}
