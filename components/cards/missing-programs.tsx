"use client";

import { useState } from "react";
import { Button } from "@/components/ui/button";
import { CardList, CardRow } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Section } from "@/components/ui/section";
import { TimeAgo } from "@/components/ui/time-ago";
import { type Day, daysBetween } from "@/lib/base/dates";
import { KINDS } from "@/lib/catalog/loyalty/program";
import { type Brand, brandsOfKinds, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import type { LastSearch } from "@/lib/features/loyalty";
import type { Card } from "@/lib/features/loyalty/contract";
import { DAYS_UNTIL_ANOTHER_TRY } from "@/lib/features/loyalty/contract";
import { BrandSwatch } from "./brand-swatch";
import { KIND_TITLES } from "./kinds";
import { SearchDialog } from "./search-dialog";

function LastSearched({ search, today }: { search?: LastSearch; today: Day }) {
  if (!search) return "Not searched yet";
  const isStale = daysBetween(search.at.slice(0, 10), today) >= DAYS_UNTIL_ANOTHER_TRY;
  return (
    <>
      {search.isComplete ? "Last searched" : "Partly searched"} <TimeAgo date={search.at} />
      {isStale && <span className="font-medium text-accent"> · Worth another try</span>}
    </>
  );
}

interface MissingProgramsProps {
  cards: Card[];
  searches: Partial<Record<Brand, LastSearch>>;
  today: Day;
  canScan: boolean;
}

export function MissingPrograms({ cards, searches, today, canScan }: MissingProgramsProps) {
  const [searching, setSearching] = useState<Brand | null>(null);
  const groups = KINDS.map((kind) => ({
    kind,
    missing: brandsOfKinds([kind]).filter((brand) => !cards.some((card) => card.brand === brand)),
  })).filter(({ missing }) => missing.length > 0);
  if (groups.length === 0) return null;
  return (
    <Section title="No card yet">
      <div className="space-y-1">
        {groups.map(({ kind, missing }) => (
          <Disclosure key={kind} summary={`${KIND_TITLES[kind]} (${missing.length})`}>
            <CardList>
              {missing.map((brand) => (
                <CardRow key={brand}>
                  <BrandSwatch brand={brand} />
                  <div className="min-w-0 flex-1">
                    <p className="font-medium">{PROGRAMS[brand].name}</p>
                    <p className="text-[0.8125rem] text-subtle">
                      <LastSearched search={searches[brand]} today={today} />
                    </p>
                  </div>
                  {canScan && (
                    <Button size="sm" onClick={() => setSearching(brand)}>
                      Search<span className="sr-only"> for {brand}</span>
                    </Button>
                  )}
                </CardRow>
              ))}
            </CardList>
          </Disclosure>
        ))}
      </div>
      {searching && <SearchDialog brand={searching} onClose={() => setSearching(null)} />}
    </Section>
  );
}
