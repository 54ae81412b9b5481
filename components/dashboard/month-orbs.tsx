"use client";

import { useQueryState } from "nuqs";
import { useState } from "react";
import { openMemoryParser } from "@/components/memories/search-params";
import { Amount } from "@/components/ui/amount";
import { cn } from "@/components/ui/cn";
import { Orb } from "@/components/ui/orb";
import { orbDiameter } from "@/components/ui/orb-size";
import { addDays, type Day, daysBetween } from "@/lib/base/dates";
import type { DayMemory, MonthTotal } from "@/lib/features/memories";
import { shortDay } from "./labels";

/** Where there is no room to number every day. */
const NUMBERED_EVERY = 7;

interface MonthOrbsProps {
  month: MonthTotal;
  memories: DayMemory[];
  today: Day;
}

/** The month day by day, as a picture. The list below gives the same memories to keyboards and screen readers. */
export function MonthOrbs({ month: { from, to, spent }, memories, today }: MonthOrbsProps) {
  const [, setOpenId] = useQueryState("memory", openMemoryParser.withOptions({ history: "push" }));
  const [pointed, setPointed] = useState<DayMemory | null>(null);
  const days = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));
  return (
    <div aria-hidden className="col-span-full border-t pt-3 @max-xl:hidden [@media(height<56rem)]:hidden">
      <p className="flex gap-2 text-[0.8125rem] text-subtle">
        {pointed ? (
          <>
            {shortDay(pointed.date)}
            <span className="min-w-0 shrink truncate font-medium text-ink">{pointed.description}</span>
            <Amount money={{ ...spent, minor: pointed.minor }} className="text-ink" />
          </>
        ) : (
          "Each day's largest memories, coloured by pile"
        )}
      </p>
      <div className="mt-1.5 flex min-h-16 @2xl:min-h-22">
        {days.map((day, index) => (
          <div key={day} className="flex min-w-0 flex-1 flex-col-reverse items-center">
            <span
              className={cn(
                "mt-1.5 text-[0.6875rem] whitespace-nowrap text-subtle tabular-nums",
                day === today && "font-semibold text-ink",
                index % NUMBERED_EVERY > 0 && "@max-2xl:invisible",
              )}
            >
              {index + 1}
            </span>
            {memories
              .filter(({ date }) => date === day)
              .map((memory) => (
                <button
                  key={memory.id}
                  type="button"
                  tabIndex={-1}
                  onClick={() => setOpenId(memory.id)}
                  onPointerEnter={() => setPointed(memory)}
                  onPointerLeave={() => setPointed(null)}
                  className="flex rounded-full p-px outline-none transition-transform [zoom:0.55] hover:scale-125 @2xl:[zoom:0.9]"
                >
                  <Orb
                    pile={memory.pile}
                    size={orbDiameter({ ...spent, minor: memory.minor })}
                    hollow={memory.minor < 0}
                  />
                </button>
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}
