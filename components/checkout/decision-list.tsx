"use client";

import { useQueryState } from "nuqs";
import { Amount } from "@/components/ui/amount";
import { CardList, CardRow } from "@/components/ui/card";
import { formatDay } from "@/lib/base/dates";
import { moneyOf } from "@/lib/base/money";
import type { DecisionView } from "@/lib/features/checkout/contract";
import { DecisionSheet } from "./decision-sheet";
import { ActionBadge, engineLabel, OutcomeBadges, titleOf } from "./labels";

export function DecisionList({ decisions }: { decisions: DecisionView[] }) {
  const [openId, setOpenId] = useQueryState("decision");
  const open = decisions.find(({ id }) => id === openId);
  return (
    <>
      <CardList>
        {decisions.map((decision) => (
          <CardRow key={decision.id} className="items-start hover:bg-sunken/50">
            <div className="min-w-0 flex-1 space-y-1">
              <button
                type="button"
                onClick={() => setOpenId(decision.id)}
                className="block text-left font-medium after:absolute after:inset-0"
              >
                <span className="line-clamp-2 wrap-anywhere">{titleOf(decision)}</span>
              </button>
              <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-[0.8125rem] text-subtle">
                <span className="min-w-0 wrap-anywhere">
                  {[formatDay(decision.date), decision.website, engineLabel(decision.engine)]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
                {decision.action !== "NONE" && <ActionBadge action={decision.action} />}
              </p>
              <p className="line-clamp-2 text-[0.8125rem] text-muted wrap-anywhere sm:line-clamp-1">
                {decision.headline}
              </p>
            </div>
            <div className="flex flex-col items-end gap-1">
              <Amount money={moneyOf(decision)} className="font-medium" />
              <OutcomeBadges lines={decision.lines} />
            </div>
          </CardRow>
        ))}
      </CardList>
      {open && <DecisionSheet decision={open} onClose={() => setOpenId(null)} />}
    </>
  );
}
