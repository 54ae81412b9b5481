"use client";

import { ArrowRight, ChevronsLeft } from "lucide-react";
import { Button } from "@/components/ui/button";
import { useLocation } from "./use-location";

export function Pager({ next }: { next: string | null }) {
  const [{ cursor }, go] = useLocation();
  if (!cursor && !next) return null;
  return (
    <nav aria-label="Pages" className="flex justify-center gap-2">
      {cursor && (
        <Button onClick={() => go({ cursor: null }, { scroll: true })}>
          <ChevronsLeft />
          Newest
        </Button>
      )}
      {next && (
        <Button onClick={() => go({ cursor: next }, { scroll: true })}>
          Older
          <ArrowRight />
        </Button>
      )}
    </nav>
  );
}
