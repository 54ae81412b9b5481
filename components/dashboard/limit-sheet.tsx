"use client";

import Link from "next/link";
import { parseAsInteger, useQueryState } from "nuqs";
import { memoriesPath } from "@/components/memories/search-params";
import { Amount } from "@/components/ui/amount";
import { Orb } from "@/components/ui/orb";
import { Sheet } from "@/components/ui/sheet";
import { formatMoney, moneyOf } from "@/lib/base/money";
import type { LimitMemories } from "@/lib/features/spending";
import { shortDay } from "./labels";

/** A limit counts item by item, which no filter of the list can express, so its memories get a sheet. */
export function LimitSheet({ limit }: { limit: LimitMemories }) {
  const { label, from, to, spent, spentIsStated, count, memories } = limit;
  const [position, setPosition] = useQueryState("budget", parseAsInteger);
  const source = spentIsStated ? ", says your note" : "";
  return (
    <Sheet
      open={position !== null}
      onOpenChange={() => setPosition(null, { history: "push" })}
      title={label}
      description={`${formatMoney(spent)} spent from ${shortDay(from)} to ${shortDay(to)}${source}.`}
    >
      <ul>
        {memories.map(({ id, description, date, pile, share, ...whole }) => {
          const money = moneyOf(whole);
          return (
            <li key={id}>
              <Link
                href={memoriesPath({ from, to, memory: id })}
                prefetch={false}
                scroll={false}
                className="-mx-2 flex items-center gap-3 rounded-lg px-2 py-2 hover:bg-sunken/60"
              >
                <Orb pile={pile} amount={money} />
                <span className="min-w-0 flex-1">
                  <span className="line-clamp-2 font-medium">{description}</span>
                  <span className="text-[0.8125rem] text-subtle">
                    {shortDay(date)}
                    {share.minor !== money.minor && ` · part of ${formatMoney(money)}`}
                  </span>
                </span>
                <Amount money={share} />
              </Link>
            </li>
          );
        })}
      </ul>
      <p className="mt-3 text-[0.8125rem] text-subtle">
        {count > memories.length && `The latest ${memories.length} of ${count}. `}
        {count === 0 && "No memory counts toward this limit yet."}
      </p>
    </Sheet>
  );
}
