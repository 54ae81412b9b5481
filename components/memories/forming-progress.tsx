import Link from "next/link";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import type { Forming } from "@/lib/features/memories";
import type { Stage } from "./current-stage";

export function FormingProgress({ progress, stage }: { progress: Forming; stage: Stage }) {
  if (progress.isStuck) {
    const action = (
      <Button size="sm" asChild>
        <Link href="/needs-you">See why, and try again</Link>
      </Button>
    );
    return (
      <Notice tone="warning" title="Forming memories has stopped" action={action}>
        {progress.matching
          ? "The latest purchases may be missing here."
          : "Totals are complete. Some memories have the built-in wording for now."}
      </Notice>
    );
  }
  if (!stage) return null;
  return (
    <Card role="status" className="space-y-2 py-2.5 sm:py-2.5">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <p className="font-medium">{stage.label}</p>
        <p className="text-[0.8125rem] text-subtle tabular-nums">{stage.detail}</p>
      </div>
      <Progress label={stage.label} value={stage.value} max={stage.max} />
    </Card>
  );
}
