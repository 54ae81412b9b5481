"use client";

import Link from "next/link";
import { ActionRow } from "@/components/ui/action-row";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { formatDay } from "@/lib/base/dates";
import { moneyOf } from "@/lib/base/money";
import type { DecisionView } from "@/lib/features/checkout/contract";
import type { MemoryView } from "@/lib/features/memories/contract";
import { titleOf } from "./labels";
import { useOutcome } from "./use-outcome";

export function ChargedRow({ decision, charge }: { decision: DecisionView; charge: MemoryView }) {
  const record = useOutcome(decision.id);
  const lines = decision.lines.map(({ position }) => position);
  if (record.isAnswered) return null;
  return (
    <ActionRow
      title={<span className="line-clamp-2">{titleOf(decision)}</span>}
      hint={
        <>
          You skipped this at <Amount money={moneyOf(decision)} />. Then{" "}
          <Link href={`/memories?memory=${charge.id}`} prefetch={false} className="link">
            {charge.merchant} charged <Amount money={moneyOf(charge)} />
          </Link>{" "}
          on {formatDay(charge.date)}.
        </>
      }
    >
      <Button size="sm" variant="ghost" onClick={() => record.run("skipped", lines)}>
        That was something else
      </Button>
      <Button size="sm" onClick={() => record.run("bought", lines)}>
        I bought it
      </Button>
    </ActionRow>
  );
}
