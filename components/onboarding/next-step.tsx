"use client";

import { History, Puzzle, X } from "lucide-react";
import Link from "next/link";
import { REPLAY_PATH } from "@/components/checkout/location";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import type { NextStep } from "@/lib/features/overview";

const STEPS = {
  replay: { href: REPLAY_PATH, Icon: History, text: "See what Keepsake would have paused" },
  extension: {
    href: "/settings/extension",
    Icon: Puzzle,
    text: "Get the extension, for a word before you buy",
  },
};

const setDismissed = (dismissed: boolean) => api("/api/checklist", { method: "PATCH", body: { dismissed } });

/** One line, so that it can stand above the memories on a phone too. */
export function NextStepLine({ step }: { step: NextStep }) {
  const { href, Icon, text } = STEPS[step];
  const dismiss = useAction(() => setDismissed(true), {
    success: "First steps hidden",
    undo: () => setDismissed(false),
  });
  return (
    <section aria-label="First steps" className="-mt-2 mb-2 flex items-center gap-2 pl-1">
      <Icon aria-hidden className="size-4 shrink-0 text-accent" />
      <Link href={href} prefetch={false} className="link mr-auto">
        {text}
      </Link>
      <Button
        size="icon"
        variant="ghost"
        aria-label="Hide first steps"
        disabled={dismiss.pending}
        onClick={() => dismiss.run()}
      >
        <X />
      </Button>
    </section>
  );
}
