"use client";

import { Search } from "lucide-react";
import { useState } from "react";
import { Input } from "@/components/ui/input";
import type { Day } from "@/lib/base/dates";
import { squash, wordsOf } from "@/lib/base/text";
import { type Card, cardKindSchema } from "@/lib/features/loyalty/contract";
import { CardMenu } from "./card-menu";
import { KIND_TITLES } from "./kinds";
import { MembershipCard } from "./membership-card";

/** Fewer are found faster by eye. */
const CARDS_FOR_A_SEARCH = 3;

function matches({ brand, programName, kind, tier, membershipNumber }: Card, search: string): boolean {
  const text = squash([brand, programName, KIND_TITLES[kind], tier, membershipNumber].join(" "));
  return wordsOf(search).every((word) => text.includes(word));
}

export function CardWallet({ cards, today, canScan }: { cards: Card[]; today: Day; canScan: boolean }) {
  const [search, setSearch] = useState("");
  const shown = cards.filter((card) => matches(card, search));
  const groups = cardKindSchema.options
    .map((kind) => ({ kind, own: shown.filter((card) => card.kind === kind) }))
    .filter(({ own }) => own.length > 0);
  const hasSiblings = (card: Card) => cards.some((other) => other !== card && other.brand === card.brand);
  return (
    <div className="space-y-7">
      {(cards.length >= CARDS_FOR_A_SEARCH || search) && (
        <Input
          type="search"
          icon={<Search />}
          aria-label="Find a card"
          placeholder="Find a card"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          className="sm:max-w-xs"
        />
      )}
      {groups.length === 0 && (
        <p role="status" className="text-muted wrap-anywhere">
          No card matches “{search}”.
        </p>
      )}
      {groups.map(({ kind, own }) => (
        <section key={kind}>
          <h2 className="eyebrow mb-2.5 pl-2">{KIND_TITLES[kind]}</h2>
          <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
            {own.map((card) => (
              <MembershipCard
                key={card.id}
                card={card}
                today={today}
                menu={<CardMenu card={card} hasSiblings={hasSiblings(card)} canScan={canScan} />}
              />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
