"use client";

import { Search } from "lucide-react";
import { debounce } from "nuqs";
import { useRef } from "react";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { Badge } from "@/components/ui/badge";
import { Input } from "@/components/ui/input";
import { Segmented } from "@/components/ui/segmented";
import { useLocation } from "./use-location";

const TYPING_PAUSE_MS = 250;

export function Toolbar({ toReview, failed }: { toReview: number; failed: number }) {
  const [{ view, q }, go] = useLocation();
  const search = useRef<HTMLInputElement>(null);
  useShortcut("/", () => search.current?.focus(), { label: "Search purchases" });

  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <Segmented
        label="Show"
        className="max-sm:w-full"
        value={view}
        onChange={(next) => go({ view: next, cursor: null })}
        options={[
          { value: "all", label: "All" },
          {
            value: "review",
            label: <>To review {toReview > 0 && <Badge tone="warning">{toReview}</Badge>}</>,
          },
          { value: "refunds", label: "Refunds" },
          { value: "deleted", label: "Deleted" },
          { value: "mail", label: <>Mail {failed > 0 && <Badge tone="danger">{failed} failed</Badge>}</> },
        ]}
      />
      {view !== "mail" && (
        <Input
          ref={search}
          type="search"
          aria-label="Search purchases"
          placeholder="Item, shop or order number"
          icon={<Search />}
          className="sm:max-w-72"
          maxLength={200}
          value={q}
          onChange={({ target }) =>
            go(
              { q: target.value, cursor: null },
              { history: "replace", limitUrlUpdates: debounce(TYPING_PAUSE_MS) },
            )
          }
        />
      )}
    </div>
  );
}
