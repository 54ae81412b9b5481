import { cn } from "@/components/ui/cn";
import { formatCount } from "@/lib/base/counts";
import { type Day, daysBetween, formatDay } from "@/lib/base/dates";
import { programOf } from "@/lib/catalog/loyalty/programs";
import type { Card } from "@/lib/features/loyalty/contract";

const SOON_DAYS = 60;

const urgency = (day: Day, today: Day) =>
  daysBetween(today, day) <= SOON_DAYS ? "font-medium text-warning" : "text-muted";

function Expiry({ card, today }: { card: Card; today: Day }) {
  const { pointsExpireOn: day, pointsExpirySource, balance } = card;
  if (balance === 0) return null;
  if (!day) {
    const never = balance !== null && programOf(card.brand)?.expiry.type === "never";
    return never && <p className="text-muted">Never expire</p>;
  }
  const [ahead, past] =
    pointsExpirySource === "estimate"
      ? ["May expire from", "May have expired on"]
      : ["Expire on", "Were due to expire on"];
  const words = day < today ? past : ahead;
  return (
    <p className={urgency(day, today)}>
      {balance === null ? `Your ${card.balanceUnit} ${words.toLowerCase()}` : words} {formatDay(day)}
      {pointsExpirySource === "estimate" && " (estimate)"}
    </p>
  );
}

/** The balance, when it lapses, and what else the account holds. */
export function CardPoints({ card, today }: { card: Card; today: Day }) {
  const { balance, balanceUnit, balanceDate, newerBalance, credits } = card;
  if (balance === null && !card.pointsExpireOn && credits.length === 0)
    // Only where it fills the gap beside a taller card.
    return <p className="mx-3.5 py-3 text-[0.8125rem] text-subtle max-lg:hidden">No balance yet</p>;
  const source = card.isBalanceTyped ? "typed by you" : card.balanceSourceSubject;
  return (
    <div className="mx-3.5 space-y-1 border-b py-3 text-[0.8125rem]">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        {balance !== null && (
          <p className="text-muted">
            <span className="text-lg font-medium text-ink tabular-nums">{formatCount(balance)}</span>{" "}
            {balanceUnit}
          </p>
        )}
        <Expiry card={card} today={today} />
      </div>
      {balanceDate && (
        <p className="truncate text-subtle" title={source ?? undefined}>
          {[`As of ${formatDay(balanceDate)}`, source].filter(Boolean).join(" · ")}
        </p>
      )}
      {newerBalance && (
        <p className="text-muted">
          A mail of {formatDay(newerBalance.date)} says {formatCount(newerBalance.balance)}.
        </p>
      )}
      {credits.map(({ name, expiresOn }) => (
        <p key={name + expiresOn} className="flex justify-between gap-4">
          <span className="min-w-0 truncate first-letter:uppercase">{name}</span>
          <span className={cn("shrink-0", urgency(expiresOn, today))}>Until {formatDay(expiresOn)}</span>
        </p>
      ))}
    </div>
  );
}
