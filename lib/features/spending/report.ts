import { groupBy, sumOf } from "@/lib/base/collections";
import { dayIn, formatDay } from "@/lib/base/dates";
import { toDecimal } from "@/lib/base/money";
import { nameOfCategory } from "@/lib/catalog/user-categories";
import { listAccountNames, listCoverage } from "@/lib/features/bank";
import { currenciesIn, listCategories, type Sum, sumMemories } from "@/lib/features/memories";
import { type Filters, type Grouping, NONE, PILE_LABELS, pileSchema } from "@/lib/features/memories/contract";
import type { User } from "@/lib/platform/db/generated/client";
import { gapsIn } from "./gaps";
import { exchangeFor } from "./rates/exchange";
import type { Gap, Report, ReportQuery } from "./report-schema";

type Accounts = Map<string, string>;

async function labelsFor(
  userId: string,
  by: Grouping,
  accounts: Accounts,
): Promise<(key: string, sum: Sum) => string> {
  switch (by) {
    case "category": {
      const categories = await listCategories(userId);
      return (key) => nameOfCategory(categories, key);
    }
    case "merchant":
      return (_, { merchant }) => merchant;
    case "month":
      return (key) => formatDay(`${key}-01`, { month: "long", year: "numeric" });
    case "account":
      return (key) => accounts.get(key) ?? "No bank row";
    case "tag":
      return (key) => (key === NONE ? "No tag" : key);
    case "pile":
      return (key) => (key === "unsorted" ? "Unsorted" : PILE_LABELS[pileSchema.parse(key)]);
  }
}

const accountsOf = async (userId: string): Promise<Accounts> =>
  new Map((await listAccountNames(userId)).map(({ id, name }) => [id, name]));

/** The days of the filters' period for which bank rows are missing. */
export async function findGaps(user: User, filters: Filters, named?: Accounts): Promise<Gap[]> {
  const accounts = named ?? (await accountsOf(user.id));
  const covered = (await listCoverage(user.id))
    .filter(({ accountId }) => !filters.account || accountId === filters.account)
    .map(({ accountId, ...stretch }) => ({ ...stretch, account: accounts.get(accountId) ?? accountId }));
  return gapsIn(covered, filters, dayIn(user.timeZone));
}

const minorIn = (sums: Sum[]) => sumOf(sums.map(({ minor }) => minor));

/** What was spent, divided one way. It is in the currency that is asked for, or the user's if they convert, or else the most used. */
export async function spendingReport(user: User, { by, ...filters }: ReportQuery): Promise<Report> {
  const accounts = await accountsOf(user.id);
  const exchange = await exchangeFor(user, filters);
  const sums = await sumMemories(user.id, filters, [by], exchange);
  // A memory can have several tags.
  const whole = by === "tag" ? await sumMemories(user.id, filters, [], exchange) : sums;
  const currency =
    filters.currency ?? exchange?.currency ?? currenciesIn(whole, user.currency)[0] ?? user.currency;
  const byCurrency = groupBy(whole, (sum) => sum.currency);
  const labelOf = await labelsFor(user.id, by, accounts);
  const groups = sums
    .filter((sum) => sum.currency === currency)
    .sort((a, b) => (by === "month" ? 0 : b.minor - a.minor) || String(a.keys).localeCompare(String(b.keys)))
    .map((sum) => {
      const [key = ""] = sum.keys;
      return { key, label: labelOf(key, sum), amount: toDecimal(sum.minor, currency), count: sum.count };
    });
  return {
    currency,
    total: toDecimal(minorIn(byCurrency.get(currency) ?? []), currency),
    approximate: whole.some(({ isApproximate }) => isApproximate),
    groups,
    apart: [...byCurrency]
      .filter(([other]) => other !== currency)
      .map(([other, own]) => ({ amount: toDecimal(minorIn(own), other), currency: other })),
    gaps: await findGaps(user, filters, accounts),
  };
}
