import { addDays, type Day, earlierOf, fromDbDate } from "@/lib/base/dates";
import { cadenceSchema } from "@/lib/catalog/terms";
import { listCoverage } from "@/lib/features/bank";
import { listTerms, termsVersion } from "@/lib/features/documents";
import { listMerchantHistories, memoriesVersion, rememberedDays } from "@/lib/features/memories";
import { purchaseIdsOf } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import { UserCache } from "@/lib/platform/users/user-cache";
import { assembleRecurring, type Choice, type Recurring } from "./assemble";
import { statedPlans } from "./cancellations";

/** Long enough to hold two yearly charges until the third is due. */
const HISTORY_DAYS = 770;

const CLOSED_AFTER_DAYS = 180;

const cache = new UserCache<Recurring[]>();

async function loadChoices(userId: string): Promise<Choice[]> {
  const rows = await db().subscriptionChoice.findMany({
    where: { userId },
    orderBy: { id: "asc" },
    omit: { userId: true },
  });
  return rows.map(({ amountMinor, cadence, chargedOn, cancelledOn, ...row }) => ({
    ...row,
    minor: Number(amountMinor),
    cadence: cadenceSchema.parse(cadence),
    chargedOn: chargedOn && fromDbDate(chargedOn),
    cancelledOn: cancelledOn && fromDbDate(cancelledOn),
  }));
}

async function workOut(userId: string, choices: Choice[], today: Day): Promise<Recurring[]> {
  const latest = (await rememberedDays(userId, today))?.to ?? today;
  const since = addDays(latest, -HISTORY_DAYS);
  const mails = statedPlans(await listTerms(userId, since));
  const receipts = mails.filter(({ kind }) => kind === "receipt");
  const purchaseIds = await purchaseIdsOf(
    userId,
    receipts.map(({ documentId }) => documentId),
  );
  const coverage = await listCoverage(userId);
  return assembleRecurring({
    histories: await listMerchantHistories(userId, since, latest),
    stated: new Map(receipts.map((plan) => [purchaseIds.get(plan.documentId) ?? "", plan])),
    mails,
    choices,
    latestOf: (accountId) => {
      const until = coverage.findLast((stretch) => stretch.accountId === accountId)?.until ?? latest;
      // An account that has been silent for half a year was closed, and its plans ended with it.
      return addDays(until, CLOSED_AFTER_DAYS) < latest ? latest : earlierOf(until, latest);
    },
    today,
  });
}

export async function loadRecurring(userId: string, today: Day): Promise<Recurring[]> {
  const choices = await loadChoices(userId);
  const versions = [await memoriesVersion(userId), await termsVersion(userId, addDays(today, -HISTORY_DAYS))];
  return cache.get(userId, [...versions, today, JSON.stringify(choices)], () =>
    workOut(userId, choices, today),
  );
}
