"use client";

import { Check } from "lucide-react";
import { useAnswer } from "@/components/hooks/use-answer";
import { Button } from "@/components/ui/button";
import { CardRow } from "@/components/ui/card";
import { formatDay } from "@/lib/base/dates";
import type { Card } from "@/lib/features/loyalty/contract";
import { BrandSwatch } from "./brand-swatch";
import { CardNumber } from "./card-number";
import { changeCard } from "./requests";

function Evidence({ text, number }: { text: string; number: string }) {
  const match = new RegExp([...number].join("[ .\\p{Pd}]?"), "iu").exec(text);
  if (!match) return text;
  return (
    <>
      {text.slice(0, match.index)}
      <mark className="rounded-sm bg-warning-soft px-0.5 font-medium text-ink">{match[0]}</mark>
      {text.slice(match.index + match[0].length)}
    </>
  );
}

/** A number beside its evidence, settled in one click. Goes in a CardList. */
export function ReviewCardRow({ card }: { card: Card }) {
  const decide = useAnswer((status: "confirmed" | "rejected") => changeCard(card, { status }), {
    success: (_, status) =>
      status === "confirmed" ? `${card.programName} card added` : "Keepsake won't suggest that number again",
    undo: () => changeCard(card, { status: "review" }),
  });
  if (decide.isAnswered) return null;

  return (
    <CardRow className="flex-wrap items-start py-4">
      <BrandSwatch brand={card.brand} className="mt-0.5" />
      <div className="min-w-0 flex-1 basis-56 space-y-2.5">
        <div>
          <p className="flex flex-wrap items-baseline gap-x-2.5 font-medium">
            {card.programName} <CardNumber number={card.membershipNumber} />
          </p>
          <p className="text-muted">{card.reviewReason}</p>
        </div>
        {card.evidence && (
          <figure className="border-l-2 border-line-strong pl-3 text-[0.8125rem]">
            <blockquote className="whitespace-pre-line text-muted">
              <Evidence text={card.evidence} number={card.membershipNumber} />
            </blockquote>
            <figcaption className="mt-1.5 text-subtle wrap-anywhere">
              {[
                card.sourceEmailSubject,
                card.sourceEmailFrom,
                card.sourceEmailDate && formatDay(card.sourceEmailDate),
              ]
                .filter(Boolean)
                .join(" · ")}
            </figcaption>
          </figure>
        )}
      </div>
      <div className="ml-auto flex gap-2">
        <Button size="sm" variant="ghost" onClick={() => decide.run("rejected")}>
          Not mine
        </Button>
        <Button size="sm" onClick={() => decide.run("confirmed")}>
          <Check /> It's mine
        </Button>
      </div>
    </CardRow>
  );
}
