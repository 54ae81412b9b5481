"use client";

import { Command } from "cmdk";
import { Search, Settings2, Sparkles } from "lucide-react";
import { useState } from "react";
import { askPath, searchPath } from "@/components/ask/location";
import { memoriesPath } from "@/components/memories/search-params";
import { Amount } from "@/components/ui/amount";
import { Kbd } from "@/components/ui/kbd";
import { Orb } from "@/components/ui/orb";
import { formatDay } from "@/lib/base/dates";
import { moneyOf } from "@/lib/base/money";
import { NEEDS_YOU, PAGES, SETTINGS_PAGES } from "./destinations";
import { ShortcutKeys } from "./shortcut-keys";
import { useFoundMemories } from "./use-found-memories";

const GROUP_CLASSES =
  "*:[[cmdk-group-heading]]:px-3 *:[[cmdk-group-heading]]:pt-2.5 *:[[cmdk-group-heading]]:pb-1 *:[[cmdk-group-heading]]:text-xs *:[[cmdk-group-heading]]:text-subtle";
const ITEM_CLASSES =
  "flex h-10 cursor-pointer items-center gap-3 rounded-lg px-3 aria-selected:bg-sunken [&_svg]:size-4 [&_svg]:shrink-0 [&_svg]:text-subtle";

/** By the starts of words. A fuzzy match would offer a page for nearly any merchant's name. */
function matching<Page extends { label: string; keywords: string }>(pages: Page[], query: string): Page[] {
  const words = query.toLowerCase().split(" ");
  return pages.filter(({ label, keywords }) =>
    words.every((word) => ` ${label.toLowerCase()} ${keywords}`.includes(` ${word}`)),
  );
}

export function CommandList({ canAsk, onGo }: { canAsk: boolean; onGo: (href: string) => void }) {
  const [typed, setTyped] = useState("");
  const query = typed.trim();
  const pages = matching([...PAGES, NEEDS_YOU], query);
  const settings = matching(SETTINGS_PAGES, query);
  const memories = useFoundMemories(query);
  return (
    <Command label="Search memories or go to a page" shouldFilter={false} vimBindings={false} loop>
      <div className="flex items-center gap-3 border-b px-5">
        <Search aria-hidden className="size-4 shrink-0 text-subtle" />
        <Command.Input
          value={typed}
          maxLength={200}
          onValueChange={setTyped}
          placeholder="Search memories or go to a page"
          className="h-13 min-w-0 flex-1 text-base outline-none placeholder:text-subtle"
        />
        <Kbd className="max-sm:hidden">Esc</Kbd>
      </div>
      <Command.List className="max-h-[min(26rem,60dvh)] scroll-py-2 overflow-y-auto p-2">
        {pages.length > 0 && (
          <Command.Group heading="Go to" className={GROUP_CLASSES}>
            {pages.map(({ href, label, Icon, keys }) => (
              <Command.Item key={href} value={label} onSelect={() => onGo(href)} className={ITEM_CLASSES}>
                <Icon />
                {label}
                <ShortcutKeys keys={keys} className="ml-auto max-sm:hidden" />
              </Command.Item>
            ))}
          </Command.Group>
        )}
        {settings.length > 0 && (
          <Command.Group heading="Settings" className={GROUP_CLASSES}>
            {settings.map(({ href, label }) => (
              <Command.Item key={href} value={label} onSelect={() => onGo(href)} className={ITEM_CLASSES}>
                <Settings2 />
                {label}
              </Command.Item>
            ))}
          </Command.Group>
        )}
        {query && (
          <Command.Item value="search" onSelect={() => onGo(searchPath(query))} className={ITEM_CLASSES}>
            <Search />
            <span className="truncate">Search memories for “{query}”</span>
          </Command.Item>
        )}
        {query && canAsk && (
          <Command.Item value="ask" onSelect={() => onGo(askPath(query))} className={ITEM_CLASSES}>
            <Sparkles />
            <span className="truncate">Ask “{query}”</span>
          </Command.Item>
        )}
        {memories.length > 0 && (
          <Command.Group heading="Memories" className={GROUP_CLASSES}>
            {memories.map((memory) => (
              <Command.Item
                key={memory.id}
                value={memory.id}
                onSelect={() => onGo(memoriesPath({ memory: memory.id }))}
                className={ITEM_CLASSES}
              >
                <Orb pile={memory.pile} size={14} className="mx-px" />
                <span className="min-w-0 flex-1 truncate">{memory.description}</span>
                <span className="shrink-0 text-[0.8125rem] text-subtle max-sm:hidden">
                  {formatDay(memory.date)}
                </span>
                <Amount money={moneyOf(memory)} className="min-w-16 text-right" />
              </Command.Item>
            ))}
          </Command.Group>
        )}
      </Command.List>
    </Command>
  );
}
