import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Progress } from "@/components/ui/progress";
import { Section } from "@/components/ui/section";
import { formatCount } from "@/lib/base/counts";
import { modelRecord } from "@/lib/features/checkout";
import { usageToday } from "@/lib/platform/ai/usage";
import { config } from "@/lib/platform/config";

const NOTE_CLASSES = "text-[0.8125rem] text-pretty text-subtle";

function Tally({
  title,
  count,
  unit,
  children,
}: {
  title: string;
  count: number;
  unit: string;
  children: ReactNode;
}) {
  return (
    <Card className="space-y-2.5">
      <h3 className="eyebrow">{title}</h3>
      <p className="text-muted">
        <span className="figure mr-1 text-ink">{formatCount(count)}</span> {unit}
      </p>
      {children}
    </Card>
  );
}

async function Tokens({ userId }: { userId: string }) {
  const { tokens, byPurpose } = await usageToday(userId);
  const cap = config().dailyTokenCap;
  return (
    <Tally title="Today" count={tokens} unit={cap ? `of ${formatCount(cap)} tokens` : "tokens"}>
      {cap && (
        <>
          <Progress
            label="Tokens used today"
            value={tokens}
            max={cap}
            tone={tokens < cap ? "accent" : "warning"}
          />
          <p className={NOTE_CLASSES}>At the cap, work pauses until midnight UTC. Nothing is dropped.</p>
        </>
      )}
      <ul className="text-[0.8125rem] text-muted tabular-nums empty:hidden">
        {byPurpose.map((use) => (
          <li key={use.purpose} className="flex justify-between gap-3">
            <span className="first-letter:uppercase">{use.purpose}</span> {formatCount(use.tokens)}
          </li>
        ))}
      </ul>
    </Tally>
  );
}

async function Deadlines({ userId }: { userId: string }) {
  const { days, asked, late, failed } = await modelRecord(userId);
  return (
    <Tally
      title={`At checkout, last ${days} days`}
      count={late}
      unit={`of ${formatCount(asked)} missed the deadline`}
    >
      <Progress label="Answers that missed the deadline" value={late} max={asked} tone="warning" />
      <p className={NOTE_CLASSES}>
        {failed > 0 && `${formatCount(failed)} failed outright. `}
        When the model is late or fails, the extension shows the built-in verdict.
      </p>
    </Tally>
  );
}

export function ModelUse({ userId }: { userId: string }) {
  return (
    <Section title="Use">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Tokens userId={userId} />
        <Deadlines userId={userId} />
      </div>
    </Section>
  );
}
