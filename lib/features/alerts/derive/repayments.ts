import { formatDay } from "@/lib/base/dates";
import { decimalsOf, formatMoney, toMinor } from "@/lib/base/money";
import { wordsOf } from "@/lib/base/text";
import type { Debt } from "@/lib/features/memories/contract";
import type { Finding } from "../finding";
import type { Records } from "../records";

const MOST_PROPOSED = 2;

/** The open sum, perhaps rounded. Any other sum fits only if it is less, and the bank's text names the debtor. */
function fitOf(debt: Debt, { minor, descriptor }: Records["credits"][number]): number {
  const open = toMinor(debt.open, debt.currency);
  const words = wordsOf(descriptor);
  const isNamed = wordsOf(debt.debtor).some((word) => word.length > 2 && words.includes(word));
  const isRounded = Math.abs(minor - open) < 10 ** decimalsOf(debt.currency);
  return (minor === open ? 2 : 0) + (isNamed && (isRounded || minor < open) ? 1 : 0);
}

/** A payment is only proposed. It lowers a purchase once the user says yes. */
export function repaymentQuestions({ debts, credits }: Records): Finding[] {
  return debts.flatMap((debt) =>
    credits
      .filter(
        (credit) => credit.currency === debt.currency && credit.day >= debt.date && fitOf(debt, credit) > 0,
      )
      .sort((a, b) => fitOf(debt, b) - fitOf(debt, a) || b.day.localeCompare(a.day))
      .slice(0, MOST_PROPOSED)
      .map((credit) => ({
        key: `repayment:${debt.id}:${credit.id}`,
        kind: "repayment_found",
        text: `Is this ${debt.debtor} paying you back?`,
        evidence: [
          `${formatMoney(credit)} came in on ${formatDay(credit.day)}: ${credit.descriptor}`,
          `${debt.debtor} owes ${formatMoney({ ...credit, minor: toMinor(debt.open, debt.currency) })} from ${formatDay(debt.date)}.`,
        ],
        nextStep: "If so, it lowers what that purchase cost you.",
        stake: { minor: credit.minor, currency: credit.currency },
        dueDate: null,
        memoryIds: [debt.memoryId],
        onSettled: { debtId: debt.id, paymentId: credit.id },
      })),
  );
}
