"use client";

import { CircleCheck } from "lucide-react";
import Link from "next/link";
import { useRef, useState } from "react";
import { useCategories } from "@/components/categories/context";
import { useAction } from "@/components/hooks/use-action";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { changeMemory } from "@/components/memories/requests";
import { memoriesPath } from "@/components/memories/search-params";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { Card, CardList, CardRow } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Kbd } from "@/components/ui/kbd";
import { countOf } from "@/lib/base/counts";
import { formatDay } from "@/lib/base/dates";
import { moneyOf } from "@/lib/base/money";
import type { UserCategory } from "@/lib/catalog/user-categories";
import type { MemoryChanges, UnknownMerchant } from "@/lib/features/memories/contract";
import { keysFor } from "./category-keys";

const KEYBOARD_ONLY = "max-md:hidden pointer-coarse:hidden";

function CategoryButton({
  name,
  shortcut,
  onPress,
}: {
  name: string;
  shortcut?: string;
  onPress: () => void;
}) {
  useShortcut(shortcut ?? "", onPress, { enabled: shortcut !== undefined });
  return (
    <Button size="sm" className="max-w-full" aria-keyshortcuts={shortcut} onClick={onPress}>
      <span className="truncate">{name}</span>
      {shortcut && (
        <span aria-hidden className={KEYBOARD_ONLY}>
          <Kbd>{shortcut.toUpperCase()}</Kbd>
        </span>
      )}
    </Button>
  );
}

/** A merchant leaves the list as soon as it is settled, so that keys can be pressed faster than the server answers. */
function useSettling() {
  const [settled, setSettled] = useState<string[]>([]);
  const history = useRef<{ memoryId: string; undo: MemoryChanges }[]>([]);
  const restore = (id: string) => setSettled((ids) => ids.filter((each) => each !== id));

  async function takeBack(id?: string) {
    const step = history.current.findLast(({ memoryId }) => !id || memoryId === id);
    if (!step) return;
    history.current = history.current.filter((each) => each !== step);
    await changeMemory(step.memoryId, step.undo);
    restore(step.memoryId);
  }

  const save = useAction(
    ({ memoryId, paidOn }: UnknownMerchant, { key }: UserCategory) =>
      changeMemory(memoryId, paidOn ? { category: key } : { merchantCategory: key }),
    {
      success: (_, { merchant, paidOn }, { name }) => `${paidOn ? "That payment" : merchant} is in ${name}`,
      onSuccess: ({ undo }, { memoryId }) => history.current.push({ memoryId, undo }),
      undo: (_, { memoryId }) => takeBack(memoryId),
    },
  );

  async function settle(merchant: UnknownMerchant, category: UserCategory) {
    setSettled((ids) => [...ids, merchant.memoryId]);
    if (!(await save.run(merchant, category))) restore(merchant.memoryId);
  }

  return { settled, settle, undo: useAction(takeBack).run };
}

export function TidyUp({ merchants }: { merchants: UnknownMerchant[] }) {
  const { offered } = useCategories();
  const { settled, settle, undo } = useSettling();
  const [place, setPlace] = useState(0);
  const waiting = merchants.filter(({ memoryId }) => !settled.includes(memoryId));
  const index = Math.min(place, waiting.length - 1);
  const current = waiting[index];
  useShortcut("j", () => setPlace(Math.min(index + 1, waiting.length - 1)), { label: "Next merchant" });
  useShortcut("k", () => setPlace(Math.max(index - 1, 0)), { label: "Previous merchant" });
  useShortcut("z", () => undo(), { label: "Undo the last one" });

  if (!current) {
    return (
      <Card>
        <EmptyState
          icon={<CircleCheck />}
          title="Nothing to tidy"
          description="Every merchant has a category, or you left it in Other."
        />
      </Card>
    );
  }
  const keys = keysFor(offered);
  return (
    <div className="space-y-5">
      <Card className="space-y-4">
        <div aria-live="polite" className="flex items-baseline justify-between gap-4">
          <div className="min-w-0 wrap-anywhere">
            <h2 className="font-display text-2xl tracking-tight">{current.merchant}</h2>
            <p className="text-[0.8125rem] text-subtle">
              <Link
                href={memoriesPath({
                  merchant: current.merchant,
                  category: "other",
                  memory: current.paidOn ? current.memoryId : undefined,
                })}
                className="link"
              >
                {current.paidOn ? formatDay(current.paidOn) : countOf(current.count, "memory", "memories")}
              </Link>{" "}
              <span className="ml-1.5 font-mono">{current.descriptor}</span>
            </p>
          </div>
          <Amount money={moneyOf(current)} className="figure" />
        </div>
        <div className="flex flex-wrap gap-1.5">
          {offered.map((category) => (
            <CategoryButton
              key={category.key}
              name={category.name}
              shortcut={keys.get(category)}
              onPress={() => settle(current, category)}
            />
          ))}
        </div>
        <p className="text-[0.8125rem] text-subtle">
          {current.paidOn
            ? "The bank names no shop, so the choice holds for this payment alone."
            : "The choice holds for this merchant from now on."}{" "}
          <span className={KEYBOARD_ONLY}>
            <Kbd>J</Kbd> skips, and <Kbd>Z</Kbd> undoes.
          </span>
        </p>
      </Card>
      <CardList aria-label="Merchants in Other">
        {waiting.map((merchant, nth) => (
          <CardRow
            key={merchant.memoryId}
            className={nth === index ? "bg-sunken/70 py-2.5" : "py-2.5 hover:bg-sunken/50"}
          >
            <button
              type="button"
              aria-current={nth === index}
              className="min-w-0 flex-1 truncate text-left font-medium after:absolute after:inset-0"
              onClick={() => {
                setPlace(nth);
                scrollTo({ top: 0 });
              }}
            >
              {merchant.merchant}{" "}
              <span className="text-xs font-normal text-subtle">
                {merchant.paidOn ? formatDay(merchant.paidOn) : `×${merchant.count}`}
              </span>
            </button>
            <Amount money={moneyOf(merchant)} />
          </CardRow>
        ))}
      </CardList>
    </div>
  );
}
