import { countOf } from "@/lib/base/counts";
import { addDays, type Day, dayIn, formatDay } from "@/lib/base/dates";
import { formatMoney, moneyOf } from "@/lib/base/money";
import { describeLeft } from "@/lib/features/notes/contract";
import { listComing, type News } from "@/lib/features/notifications";
import { budgetStatus, spendingReport } from "@/lib/features/spending";
import type { User } from "@/lib/platform/db/generated/client";
import { hasSampleFigures } from "@/lib/platform/users/sample-mode";
import { countNeeds } from "./needs-you";
import { listNotices } from "./notices";

const DUE_DAYS = 14;
const MOST_CATEGORIES = 5;
const MOST_LINES = 15;

const short = (day: Day) => formatDay(day, { month: "short", day: "numeric" });

function section(heading: string, lines: string[]): string[] {
  const more = lines.length > MOST_LINES ? [`${lines.length - MOST_LINES} more`] : [];
  const shown = [...lines.slice(0, MOST_LINES), ...more].map((line) => `- ${line}`);
  return lines.length === 0 ? [] : [[heading, ...shown].join("\n")];
}

async function spentIn(user: User, week: { from: Day; to: Day }): Promise<string[]> {
  const { total, currency, groups, apart, approximate, gaps } = await spendingReport(user, {
    by: "category",
    ...week,
  });
  const sums = [{ amount: total, currency }, ...apart].map((sum) => formatMoney(moneyOf(sum)));
  const largest = groups
    .slice(0, MOST_CATEGORIES)
    .map(({ label, amount }) => `- ${label}: ${formatMoney(moneyOf({ amount, currency }))}`);
  return [
    [`You spent ${approximate ? "about " : ""}${sums.join(" and ")}.`, ...largest].join("\n"),
    ...(gaps.length > 0 ? ["That is incomplete: the bank's data does not cover the whole week."] : []),
  ];
}

const writeDigest: News["digest"] = async (user, monday) => {
  const week = { from: addDays(monday, -7), to: addDays(monday, -1) };
  const today = dayIn(user.timeZone);
  const [spent, limits, coming, notices, needs, isSample] = await Promise.all([
    spentIn(user, week),
    budgetStatus({ userId: user.id, day: today }),
    listComing(user.id),
    listNotices(user.id),
    countNeeds(user.id),
    hasSampleFigures(user.id),
  ]);
  const others = needs - notices.length;
  const parts = [
    ...(isSample ? ["These are the sample's figures."] : []),
    ...spent,
    ...section(
      "Limits",
      limits.map(
        ({ limit, left, to }) =>
          `${limit.label}: ${describeLeft(left)} of ${formatMoney(limit.amount, { trim: true })}, until ${short(to)}`,
      ),
    ),
    ...section(
      "Due soon",
      coming
        .filter(({ day }) => day >= today && day <= addDays(today, DUE_DAYS))
        .map(({ day, text }) => `${short(day)}: ${text}`),
    ),
    ...section("Needs you", [
      ...notices.map(({ text }) => text),
      ...(others > 0 ? [`${countOf(others, "question")} in Keepsake`] : []),
    ]),
  ];
  return {
    title: `Your week, ${short(week.from)} to ${short(week.to)}`,
    text: parts.join("\n\n"),
    path: needs > 0 ? "/needs-you" : "/spending",
  };
};

export const news: News = { notices: listNotices, digest: writeDigest };
