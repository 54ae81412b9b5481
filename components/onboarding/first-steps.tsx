"use client";

import { CircleCheck, CircleDashed, X } from "lucide-react";
import Link from "next/link";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import type { Checklist } from "@/lib/features/overview";

const STEPS = [
  { step: "notes", href: "/notes", title: "Write your notes", why: "Goals and limits, in your own words" },
  { step: "model", href: "/settings/model", title: "Add a model", why: "Optional, for harder receipts" },
  {
    step: "extension",
    href: "/settings/extension",
    title: "Get the extension",
    why: "A word before you buy",
  },
] as const;

const setDismissed = (dismissed: boolean) => api("/api/checklist", { method: "PATCH", body: { dismissed } });

export function FirstSteps({ checklist }: { checklist: Checklist }) {
  const dismiss = useAction(() => setDismissed(true), {
    success: "First steps hidden",
    undo: () => setDismissed(false),
  });
  return (
    <Card role="region" aria-label="First steps" className="flex items-start gap-1 p-1.5 sm:p-1.5">
      <ul className="grid min-w-0 flex-1 grid-cols-1 sm:max-xl:grid-cols-3">
        {STEPS.map(({ step, href, title, why }) => (
          <li key={step}>
            <Link
              href={href}
              className="flex h-full items-center gap-3 rounded-xl px-2.5 py-2 hover:bg-sunken/50 sm:px-3.5"
            >
              {checklist[step] ? (
                <CircleCheck role="img" aria-label="Done:" className="size-4.5 shrink-0 text-positive" />
              ) : (
                <CircleDashed aria-hidden className="size-4.5 shrink-0 text-accent" />
              )}
              <span className="min-w-0">
                <span className="block font-medium">{title}</span>
                <span className="block text-[0.8125rem] text-subtle max-lg:hidden">{why}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <Button
        size="icon"
        variant="ghost"
        aria-label="Hide first steps"
        disabled={dismiss.pending}
        onClick={() => dismiss.run()}
      >
        <X />
      </Button>
    </Card>
  );
}
