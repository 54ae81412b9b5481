import { ArrowUpRight, Mail, PenLine, Star } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "@/components/ui/cn";
import { CopyButton } from "@/components/ui/copy-button";
import { type Day, formatDay } from "@/lib/base/dates";
import { programOf } from "@/lib/catalog/loyalty/programs";
import type { Card } from "@/lib/features/loyalty/contract";
import { brandStyle, colorsOf } from "./brand-style";
import { CardNumber } from "./card-number";
import { CardPoints } from "./card-points";

/** Up to this length, a number is set large enough to read across a desk. */
const SHORT_NUMBER = 11;

function Source({ card }: { card: Card }) {
  const Icon = card.sourceEmailDate ? Mail : PenLine;
  return (
    <div className="flex min-w-0 flex-1 items-center gap-2.5 text-[0.8125rem]">
      <Icon aria-hidden className="size-4 shrink-0 text-subtle" />
      {card.sourceEmailDate ? (
        <div className="min-w-0">
          <p className="truncate" title={card.sourceEmailSubject ?? undefined}>
            {card.sourceEmailSubject || "No subject"}
          </p>
          <p className="text-subtle">{formatDay(card.sourceEmailDate)}</p>
        </div>
      ) : (
        <p className="text-subtle">Added by you</p>
      )}
    </div>
  );
}

export function MembershipCard({ card, today, menu }: { card: Card; today: Day; menu: ReactNode }) {
  const colors = colorsOf(card.brand);
  const accountUrl = programOf(card.brand)?.accountUrl;
  return (
    <article
      aria-label={`${card.programName} card ending ${card.membershipNumber.slice(-4)}`}
      className="@container flex min-w-0 flex-col animate-pop rounded-[1.375rem] border bg-surface p-1.5 shadow-card"
    >
      <div
        className="flex min-h-48 flex-col justify-between gap-5 rounded-2xl p-5 text-white ring-1 ring-white/10 ring-inset @sm:min-h-56 @sm:p-6"
        style={brandStyle(card.brand)}
      >
        <div className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            <h3 className="font-display text-[1.625rem] leading-8 tracking-tight wrap-anywhere">
              {card.programName}
            </h3>
            <p
              className="mt-0.5 text-xs font-semibold tracking-[0.16em] uppercase"
              style={{ color: colors.accent }}
            >
              {card.tier}
            </p>
          </div>
          {(card.isPrimary || card.isSample) && (
            <p className="mt-1 flex shrink-0 items-center gap-1 rounded-full bg-black/35 px-2.5 py-1 text-xs font-medium">
              {card.isPrimary && <Star aria-hidden className="size-3 fill-current" />}
              {card.isPrimary ? "Primary" : "Sample"}
            </p>
          )}
        </div>
        <div className="space-y-3">
          <p>
            <CardNumber
              number={card.membershipNumber}
              className={cn(
                "leading-tight wrap-anywhere",
                card.membershipNumber.length > SHORT_NUMBER
                  ? "text-[clamp(1.25rem,7.2cqw,1.875rem)]"
                  : "text-[clamp(1.5rem,10.5cqw,2.5rem)]",
              )}
            />
          </p>
          <div className="flex items-end justify-between gap-3">
            <p className="text-[0.8125rem]">
              {card.expiresOn &&
                `${card.expiresOn < today ? "Expired" : "Valid until"} ${formatDay(card.expiresOn)}`}
            </p>
            <CopyButton
              value={card.membershipNumber}
              className="rounded-full border-0 bg-white px-4 text-stone-900 outline-white hover:bg-stone-200"
            >
              Copy<span className="sr-only"> {card.programName} number</span>
            </CopyButton>
          </div>
        </div>
      </div>
      <CardPoints card={card} today={today} />
      <div className="mt-auto flex min-h-14 items-center gap-2 pt-1.5 pr-1.5 pl-3.5">
        <Source card={card} />
        {accountUrl && (
          <a
            href={accountUrl}
            target="_blank"
            rel="noreferrer"
            className="flex shrink-0 items-center gap-0.5 rounded-md py-1.5 text-[0.8125rem] font-medium text-muted hover:text-ink"
          >
            <span className="sr-only">{card.programName} </span>Account
            <ArrowUpRight aria-hidden className="size-3.5" />
          </a>
        )}
        {menu}
      </div>
    </article>
  );
}
